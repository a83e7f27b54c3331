import { useMutation } from '@tanstack/react-query';
import { Check, CheckCheck, CornerDownRight, Merge, Pencil, Sparkles, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { IconButton } from '@/components/shared/icon-button';
import { MoreMenu } from '@/components/shared/more-menu';
import { useProject } from '@/components/shell/use-project';
import { DropdownMenuItem } from '@/components/ui/dropdown-menu';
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
      <MoreMenu about={name}>
        {item('Rename', <Pencil />, { kind: 'rename', node })}
        {status !== 'rejected' &&
          work?.isBlocked !== false &&
          item('More like this', <Sparkles />, { kind: 'propose', parent, like: nodes })}
        {parent && item('Move to…', <CornerDownRight />, { kind: 'move', level, nodes, parentId: parent.id })}
        {isApproved && item('Merge into…', <Merge />, { kind: 'merge', level, nodes })}
        {isApproved && item('Approve what is under it…', <CheckCheck />, { kind: 'approve all', under: node })}
      </MoreMenu>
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
