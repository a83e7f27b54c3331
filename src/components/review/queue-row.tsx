import Link from 'next/link';
import type { ReactNode } from 'react';
import { LanguageLabel } from '@/components/shared/language-label';
import { RelativeTime } from '@/components/shared/relative-time';
import { Badge } from '@/components/ui/badge';
import { Checkbox } from '@/components/ui/checkbox';
import { TableCell, TableRow } from '@/components/ui/table';
import { CHECK_LABELS } from '@/domain/qa/report';
import type { QueueItem } from '@/server/review/list-queue';
import { REASONS } from './labels';
import { QaBadge } from './qa-badge';

interface QueueRowProps {
  item: QueueItem;
  address: string;
  isChosen: boolean;
  /** Without it, the row cannot be selected. */
  onToggle?: () => void;
}

export function QueueRow({ item, address, isChosen, onToggle }: QueueRowProps): ReactNode {
  const [reason, variant, why] = REASONS[item.hasConflict ? 'conflict' : item.reason];
  const checks = item.checks.map((check) => CHECK_LABELS[check]).join(', ');
  return (
    <TableRow data-state={isChosen ? 'selected' : undefined} className="focus-within:bg-muted">
      {onToggle && (
        <TableCell className="pr-0">
          <Checkbox aria-label={`Select ${item.title}`} checked={isChosen} onCheckedChange={onToggle} />
        </TableCell>
      )}
      <TableCell className="w-full max-w-0 min-w-56">
        <div className="flex items-baseline gap-2">
          <Link href={address} prefetch={false} className="scroll-my-16 truncate font-medium hover:underline">
            <bdi lang={item.language}>{item.title}</bdi>
          </Link>
          <span className="min-w-0 flex-1 truncate text-xs text-muted-foreground">{item.category}</span>
        </div>
      </TableCell>
      <TableCell>
        <LanguageLabel code={item.language} />
      </TableCell>
      <TableCell>
        <Badge variant={variant} title={why}>
          {reason}
        </Badge>
      </TableCell>
      <TableCell>
        <div className="flex items-center gap-2">
          {item.verdict && <QaBadge score={item.score!} verdict={item.verdict} />}
          <span className="max-w-40 truncate text-xs text-muted-foreground" title={checks}>
            {checks}
          </span>
        </div>
      </TableCell>
      <TableCell className="whitespace-nowrap">{item.assignee}</TableCell>
      <TableCell className="whitespace-nowrap text-muted-foreground">
        <RelativeTime date={item.createdAt} />
      </TableCell>
    </TableRow>
  );
}
