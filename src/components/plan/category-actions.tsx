import { useMutation } from '@tanstack/react-query';
import { Check, CheckCheck, CornerDownRight, Ellipsis, Merge, Pencil, Sparkles, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { IconButton } from '@/components/shared/icon-button';
import { useProject } from '@/components/shell/use-project';
import {
  DropdownMenu,
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuTrigger,
} from '@/components/ui/dropdown-menu';
import type { PlanColumn, PlanNode } from '@/server/status/plan-columns';
import type { PlanAction } from './plan-dialog';

export interface CategoryActionsProps {
  level: number;
  node: PlanNode;
  column: PlanColumn;
  onAction: (action: PlanAction) => void;
}

export function CategoryActions({ level, node, column: { parent, work }, onAction }: CategoryActionsProps): ReactNode {
  const projectId = useProject().id;
  const reject = useMutation(useTRPC().plan.reject.mutationOptions());
  const { id, name, status } = node;
  const isApproved = status === 'approved';
  const nodes: [PlanNode] = [node];
  const item = (label: string, icon: ReactNode, action: PlanAction): ReactNode => (
    <DropdownMenuItem onSelect={() => onAction(action)}>
      {icon}
      {label}
    </DropdownMenuItem>
  );

  return (
    <div className="relative -my-1 flex">
      <DropdownMenu modal={false}>
        <DropdownMenuTrigger asChild>
          <IconButton label={`More for ${name}`}>
            <Ellipsis />
          </IconButton>
        </DropdownMenuTrigger>
        <DropdownMenuContent align="end">
          {item('Rename', <Pencil />, { kind: 'rename', node })}
          {status !== 'rejected' &&
            work?.isBlocked !== false &&
            item('More like this', <Sparkles />, { kind: 'propose', parent, like: nodes })}
          {parent && item('Move to…', <CornerDownRight />, { kind: 'move', level, nodes, parentId: parent.id })}
          {isApproved && item('Merge into…', <Merge />, { kind: 'merge', level, nodes })}
          {isApproved && item('Approve what is under it…', <CheckCheck />, { kind: 'approve all', under: node })}
        </DropdownMenuContent>
      </DropdownMenu>
      {status !== 'rejected' && (
        <IconButton
          label={`Reject ${name}`}
          onClick={() =>
            isApproved ? onAction({ kind: 'reject', nodes }) : reject.mutate({ projectId, categoryIds: [id] })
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
          onClick={() => onAction({ kind: 'approve', level, nodes })}
        >
          <Check />
        </IconButton>
      )}
    </div>
  );
}
