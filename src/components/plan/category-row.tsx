import { ChevronRight, CircleCheck, CircleDashed, CircleX } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { showLinked } from '@/components/shared/show-linked';
import { useAllowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Badge } from '@/components/ui/badge';
import { Checkbox } from '@/components/ui/checkbox';
import { cn } from '@/components/ui/cn';
import { counted } from '@/domain/format';
import { CategoryActions, type CategoryActionsProps } from './category-actions';

interface CategoryRowProps extends CategoryActionsProps {
  isOpen: boolean;
  /** A link led to it. */
  isLinked: boolean;
  /** Undefined while the column shows no boxes to tick. */
  isTicked?: boolean;
  onOpen: () => void;
  onTick: () => void;
}

const MARKS = {
  proposed: <CircleDashed className="mt-0.5 text-muted-foreground" />,
  approved: <CircleCheck className="mt-0.5 text-success" />,
  rejected: <CircleX className="mt-0.5 text-muted-foreground" />,
};

/** Makes the whole row the target of a click. */
const STRETCHED = 'cursor-pointer text-left after:absolute after:inset-0';

export function CategoryRow({ isOpen, isLinked, isTicked, onOpen, onTick, ...props }: CategoryRowProps): ReactNode {
  const project = useProject();
  const mayEdit = useAllowed('content:edit');
  const { level, node } = props;
  const { id, name, status, size, waiting } = node;
  const isApproved = status === 'approved';

  return (
    <li
      ref={isLinked ? showLinked : undefined}
      className={cn(
        'relative grid grid-cols-[auto_1fr_auto] gap-x-2 py-2 pr-1.5 pl-3',
        isOpen ? 'bg-primary/5 shadow-[inset_2px_0_var(--primary)]' : isApproved && 'hover:bg-muted/50',
        isLinked && 'ring-2 ring-ring ring-inset',
      )}
    >
      <div className="flex gap-2">
        {isTicked !== undefined && (
          <Checkbox
            aria-label={`Select ${name}`}
            className="relative z-10 mt-0.5"
            checked={isTicked}
            onCheckedChange={onTick}
          />
        )}
        {MARKS[status]}
      </div>
      <h3
        className={cn(
          'min-w-0 font-medium wrap-anywhere',
          status === 'rejected' && 'text-muted-foreground line-through',
        )}
      >
        {!isApproved ? (
          name
        ) : level === 3 ? (
          <Link href={`${project.path}/titles?category=${id}`} prefetch={false} className={STRETCHED}>
            {name}
          </Link>
        ) : (
          <button aria-expanded={isOpen} onClick={onOpen} className={STRETCHED}>
            {name}
          </button>
        )}
        <span className="sr-only"> ({node.mergedInto ? 'merged' : status})</span>
      </h3>
      {mayEdit ? <CategoryActions {...props} /> : <span />}
      <div className="col-span-2 col-start-2 grid gap-1 pt-1 pr-1.5 text-xs text-muted-foreground empty:hidden">
        {status !== 'rejected' && node.description && <p className="line-clamp-2 wrap-anywhere">{node.description}</p>}
        {node.mergedInto && <p>Merged into {node.mergedInto}</p>}
        {isApproved && (
          <p className="flex h-5 items-center gap-2">
            {level === 3 ? counted(size, 'title') : counted(size, 'category', 'categories')}
            {waiting > 0 && <Badge>{waiting.toLocaleString('en')} to decide</Badge>}
            <ChevronRight className="ml-auto" />
          </p>
        )}
      </div>
    </li>
  );
}
