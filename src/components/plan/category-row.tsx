import { useMutation } from '@tanstack/react-query';
import { Check, ChevronRight, CircleCheck, CircleDashed, CircleX, Pencil, X } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { IconButton } from '@/components/shared/icon-button';
import { useProject } from '@/components/shell/use-project';
import { Badge } from '@/components/ui/badge';
import { cn } from '@/components/ui/cn';
import { counted } from '@/domain/format';
import type { PlanNode } from '@/server/status/plan-columns';
import type { PlanAction } from './plan-dialog';

interface CategoryRowProps {
  level: number;
  node: PlanNode;
  isOpen: boolean;
  onOpen: () => void;
  onAction: (action: PlanAction) => void;
}

const MARKS = {
  proposed: <CircleDashed className="mt-0.5 text-muted-foreground" />,
  approved: <CircleCheck className="mt-0.5 text-success" />,
  rejected: <CircleX className="mt-0.5 text-muted-foreground" />,
};

/** Makes the whole row the target of a click. */
const STRETCHED = 'cursor-pointer text-left after:absolute after:inset-0';

export function CategoryRow({ level, node, isOpen, onOpen, onAction }: CategoryRowProps): ReactNode {
  const project = useProject();
  const reject = useMutation(useTRPC().plan.reject.mutationOptions());
  const { id, name, status, size, waiting } = node;
  const isApproved = status === 'approved';

  return (
    <li
      className={cn(
        'relative grid grid-cols-[auto_1fr_auto] gap-x-2 py-2 pr-1.5 pl-3',
        isOpen ? 'bg-primary/5 shadow-[inset_2px_0_var(--primary)]' : isApproved && 'hover:bg-muted/50',
      )}
    >
      {MARKS[status]}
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
        <span className="sr-only"> ({status})</span>
      </h3>
      <div className="relative -my-1 flex">
        <IconButton label={`Rename ${name}`} onClick={() => onAction({ kind: 'rename', node })}>
          <Pencil className="size-3.5" />
        </IconButton>
        {status !== 'rejected' && (
          <IconButton
            label={`Reject ${name}`}
            onClick={() =>
              isApproved
                ? onAction({ kind: 'reject', node })
                : reject.mutate({ projectId: project.id, categoryIds: [id] })
            }
          >
            <X />
          </IconButton>
        )}
        {!isApproved && (
          <IconButton
            label={`Approve ${name}`}
            variant="outline"
            className="text-success"
            onClick={() => onAction({ kind: 'approve', level, nodes: [node] })}
          >
            <Check />
          </IconButton>
        )}
      </div>
      <div className="col-span-2 col-start-2 grid gap-1 pt-1 pr-1.5 text-xs text-muted-foreground empty:hidden">
        {status !== 'rejected' && node.description && <p className="line-clamp-2 wrap-anywhere">{node.description}</p>}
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
