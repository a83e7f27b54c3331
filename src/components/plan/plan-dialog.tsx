import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC, useTRPCClient } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { PricedDialog } from '@/components/shared/priced-dialog';
import { useProject } from '@/components/shell/use-project';
import { counted } from '@/domain/format';
import type { PlanColumn, PlanNode } from '@/server/status/plan-columns';
import { ApproveAllDialog } from './approve-all-dialog';
import { AddDialog, RenameDialog } from './category-forms';
import { nameOfNodes, ReshapeDialog, type Reshaping } from './reshape-dialog';

export type PlanAction =
  | { kind: 'approve'; level: number; nodes: { id: number; name?: string }[] }
  | { kind: 'approve all'; under?: PlanNode }
  | { kind: 'approve titles'; masterIds: number[] }
  | { kind: 'propose'; parent: PlanColumn['parent']; like?: PlanNode[] }
  | { kind: 'add'; parent: PlanColumn['parent'] }
  | { kind: 'rename'; node: PlanNode }
  | { kind: 'reject'; nodes: PlanNode[] }
  | Reshaping;

interface PlanDialogProps {
  action: PlanAction;
  onAction: (action: PlanAction) => void;
  onApproved: (level: number, id: number) => void;
  onClose: () => void;
}

function whatFollows(level: number, autoApprovesL3: boolean): string {
  if (level === 3) return 'proposes 40 titles for each. No article is written until you approve its title.';
  if (level === 1 || !autoApprovesL3) return 'proposes the level below.';
  return 'proposes the third level. That level is approved automatically, so its names and titles follow.';
}

export function PlanDialog({ action, onAction, onApproved, onClose }: PlanDialogProps): ReactNode {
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
          title={`Approve ${nameOfNodes(nodes)}`}
          description={`The model puts approved names into your languages and ${whatFollows(level, autoApprovesL3)}`}
          confirmLabel="Approve"
          onDone={() => nodes[0]!.name && onApproved(level, nodes[0]!.id)}
          onClose={onClose}
        />
      );
    }
    case 'approve all':
      return <ApproveAllDialog under={action.under} onAction={onAction} onClose={onClose} />;
    case 'approve titles':
      return (
        <PricedDialog
          action={api.titles.approve}
          input={{ projectId, masterIds: action.masterIds }}
          title={`Approve ${counted(action.masterIds.length, 'title')}`}
          description="Each article is drafted now. The estimate includes its other languages, made once the draft is approved."
          confirmLabel="Approve"
          onClose={onClose}
        />
      );
    case 'move':
    case 'merge':
      return <ReshapeDialog action={action} onClose={onClose} />;
    case 'propose':
      return (
        <PricedDialog
          action={api.plan.propose}
          input={{ projectId, parentId: action.parent?.id ?? null, likeIds: action.like?.map(({ id }) => id) }}
          title={
            action.like
              ? `Propose more like ${nameOfNodes(action.like)}`
              : `Propose categories for “${action.parent?.name ?? name}”`
          }
          description="The model suggests categories that are not there yet, and you decide on each."
          confirmLabel="Propose"
          onClose={onClose}
        />
      );
    case 'reject':
      return (
        <ConfirmDialog
          title={`Reject ${nameOfNodes(action.nodes)}`}
          description="The categories and proposed titles under it are rejected with it. Nothing is deleted, and you can approve them again."
          confirmLabel="Reject"
          destructive
          pending={reject.isPending}
          onConfirm={() => reject.mutate({ projectId, categoryIds: action.nodes.map(({ id }) => id) })}
          onOpenChange={onClose}
        />
      );
    case 'add':
      return <AddDialog parent={action.parent} onClose={onClose} />;
    case 'rename':
      return <RenameDialog node={action.node} onClose={onClose} />;
  }
}
