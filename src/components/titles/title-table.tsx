import { Check, Pencil, Sparkles, X } from 'lucide-react';
import Link from 'next/link';
import { parseAsInteger, useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/shared/icon-button';
import { showLinked } from '@/components/shared/show-linked';
import { useAllowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Badge } from '@/components/ui/badge';
import { Checkbox } from '@/components/ui/checkbox';
import { cn } from '@/components/ui/cn';
import { Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from '@/components/ui/table';
import { INTENT_LABELS } from '@/domain/intents';
import type { ListedTitle } from '@/server/status/title-batches';
import type { TitleAction } from './title-dialog';

interface Handlers {
  onAction: (action: TitleAction) => void;
  onReject: (title: ListedTitle) => void;
}

interface TitleTableProps extends Handlers {
  titles: ListedTitle[];
  ticked: ReadonlySet<number>;
  onToggle: (id: number) => void;
  onTick: (ids: number[]) => void;
}

const STATUSES = {
  proposed: <Badge variant="secondary">Proposed</Badge>,
  approved: <Badge variant="success">Approved</Badge>,
  rejected: <Badge variant="outline">Rejected</Badge>,
  refused: <Badge variant="warning">Refused</Badge>,
};
const WIDE_ONLY = 'hidden whitespace-nowrap text-muted-foreground sm:table-cell';

export function TitleTable({ titles, ticked, onToggle, onTick, ...handlers }: TitleTableProps): ReactNode {
  const { path } = useProject();
  const mayEdit = useAllowed('content:edit');
  const [linkedId] = useQueryState('title', parseAsInteger);
  const proposedIds = titles.filter(({ status }) => status === 'proposed').map(({ id }) => id);
  const tickedIds = proposedIds.filter((id) => ticked.has(id));

  return (
    <Table>
      <TableHeader>
        <TableRow>
          {mayEdit && (
            <TableHead className="pr-0">
              <Checkbox
                aria-label="Select all proposed titles"
                disabled={proposedIds.length === 0}
                checked={tickedIds.length > 0 && (tickedIds.length === proposedIds.length || 'indeterminate')}
                onCheckedChange={(checked) => onTick(checked ? proposedIds : [])}
              />
            </TableHead>
          )}
          <TableHead>Title</TableHead>
          <TableHead className={WIDE_ONLY}>Intent</TableHead>
          <TableHead className={cn(WIDE_ONLY, 'text-right')}>Words</TableHead>
          <TableHead className={WIDE_ONLY}>Status</TableHead>
          {mayEdit && (
            <TableHead>
              <span className="sr-only">Actions</span>
            </TableHead>
          )}
        </TableRow>
      </TableHeader>
      <TableBody>
        {titles.map((one) => (
          <TableRow
            key={one.id}
            ref={one.id === linkedId ? showLinked : undefined}
            data-state={
              one.id === linkedId || (one.status === 'proposed' && ticked.has(one.id)) ? 'selected' : undefined
            }
          >
            {mayEdit && (
              <TableCell className="pr-0">
                {one.status === 'proposed' && (
                  <Checkbox
                    aria-label={`Select ${one.title}`}
                    checked={ticked.has(one.id)}
                    onCheckedChange={() => onToggle(one.id)}
                  />
                )}
              </TableCell>
            )}
            <TableCell className="w-full wrap-anywhere">
              {one.pageId ? (
                <Link href={`${path}/review/${one.pageId}`} prefetch={false} className="link">
                  {one.title}
                </Link>
              ) : (
                <span className={cn(one.status === 'rejected' && 'text-muted-foreground line-through')}>
                  {one.title}
                </span>
              )}
              {one.status === 'refused' && <p className="text-xs text-muted-foreground">{one.refusal}</p>}
              <p className="sm:hidden">
                {STATUSES[one.status]} <Badge variant="outline">{INTENT_LABELS[one.intent]}</Badge>
              </p>
            </TableCell>
            <TableCell className={WIDE_ONLY}>{INTENT_LABELS[one.intent]}</TableCell>
            <TableCell className={cn(WIDE_ONLY, 'text-right tabular-nums')}>
              {one.targetWordCount.toLocaleString('en')}
            </TableCell>
            <TableCell className={WIDE_ONLY}>{STATUSES[one.status]}</TableCell>
            {mayEdit && (
              <TableCell className="px-1.5">
                <TitleActions title={one} {...handlers} />
              </TableCell>
            )}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}

function TitleActions({ title, onAction, onReject }: Handlers & { title: ListedTitle }): ReactNode {
  const { status, title: text } = title;
  return (
    <div className="grid w-21 grid-cols-3">
      {status === 'approved' && (
        <IconButton label={`More like ${text}`} onClick={() => onAction({ kind: 'propose', like: [title] })}>
          <Sparkles className="size-3.5" />
        </IconButton>
      )}
      {status !== 'approved' && (
        <IconButton label={`Edit ${text}`} onClick={() => onAction({ kind: 'write', title })}>
          <Pencil className="size-3.5" />
        </IconButton>
      )}
      {status !== 'rejected' && (
        <IconButton
          label={`Reject ${text}`}
          className="col-start-2"
          onClick={() => (status === 'approved' ? onAction({ kind: 'stop', title }) : onReject(title))}
        >
          <X />
        </IconButton>
      )}
      {(status === 'proposed' || status === 'rejected') && (
        <IconButton
          label={`Approve ${text}`}
          variant="outline"
          className="col-start-3 text-success"
          onClick={() => onAction({ kind: 'approve', titles: [title] })}
        >
          <Check />
        </IconButton>
      )}
    </div>
  );
}
