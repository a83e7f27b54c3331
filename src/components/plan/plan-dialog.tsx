import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC, useTRPCClient } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { PricedDialog } from '@/components/shared/priced-dialog';
import { useProject } from '@/components/shell/use-project';
import type { PlanColumn, PlanNode } from '@/server/status/plan-columns';
import { AddDialog, RenameDialog } from './category-forms';

export type PlanAction =
  | { kind: 'approve'; level: number; nodes: PlanNode[] }
  | { kind: 'propose' | 'add'; parent: PlanColumn['parent'] }
  | { kind: 'rename' | 'reject'; node: PlanNode };

interface PlanDialogProps {
  action: PlanAction;
  onApproved: (level: number, id: number) => void;
  onClose: () => void;
}

function whatFollows(level: number, autoApprovesL3: boolean): string {
  if (level === 3) return 'proposes 40 titles for each. No article is written until you approve its title.';
  if (level === 1 || !autoApprovesL3) return 'proposes the level below.';
  return 'proposes the third level. That level is approved automatically, so its names and titles follow.';
}

export function PlanDialog({ action, onApproved, onClose }: PlanDialogProps): ReactNode {
  const { id: projectId, name, autoApprovesL3 } = useProject();
  const api = useTRPCClient();
  const reject = useMutation(useTRPC().plan.reject.mutationOptions({ onSuccess: onClose }));

  switch (action.kind) {
    case 'approve': {
      const { level, nodes } = action;
      return (
        <PricedDialog
          action={api.plan.approve}
          input={{ projectId, categoryIds: nodes.map(({ id }) => id) }}
          title={nodes.length === 1 ? `Approve “${nodes[0]!.name}”` : `Approve ${nodes.length} categories`}
          description={`The model puts approved names into your languages and ${whatFollows(level, autoApprovesL3)}`}
          confirmLabel="Approve"
          onDone={() => onApproved(level, nodes[0]!.id)}
          onClose={onClose}
        />
      );
    }
    case 'propose':
      return (
        <PricedDialog
          action={api.plan.propose}
          input={{ projectId, parentId: action.parent?.id ?? null }}
          title={`Propose categories for “${action.parent?.name ?? name}”`}
          description="The model suggests categories that are not there yet, and you decide on each."
          confirmLabel="Propose"
          onClose={onClose}
        />
      );
    case 'reject':
      return (
        <ConfirmDialog
          title={`Reject “${action.node.name}”`}
          description="The categories and proposed titles under it are rejected with it. Nothing is deleted, and you can approve them again."
          confirmLabel="Reject"
          destructive
          pending={reject.isPending}
          onConfirm={() => reject.mutate({ projectId, categoryIds: [action.node.id] })}
          onOpenChange={onClose}
        />
      );
    case 'add':
      return <AddDialog parent={action.parent} onClose={onClose} />;
    case 'rename':
      return <RenameDialog node={action.node} onClose={onClose} />;
  }
}
