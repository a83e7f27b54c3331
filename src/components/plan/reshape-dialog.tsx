import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { useTRPCClient } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { useProject } from '@/components/shell/use-project';
import { counted } from '@/domain/format';
import type { OpenCategory } from '@/server/planning/list-open-categories';
import type { PlanNode } from '@/server/status/plan-columns';
import { CategoryPicker } from './category-picker';

export type Reshaping =
  | { kind: 'move'; level: number; nodes: PlanNode[]; parentId: number }
  | { kind: 'merge'; level: number; nodes: [PlanNode] };

export function nameOfNodes(nodes: { name?: string }[]): string {
  return nodes.length === 1 && nodes[0]!.name ? `“${nodes[0]!.name}”` : counted(nodes.length, 'category', 'categories');
}

const WORDS = {
  move: {
    verb: 'Move',
    done: 'Moved',
    to: 'to',
    effect:
      'Everything under it goes along, and every address stays. From now on it draws on the knowledge of its new parent.',
  },
  merge: {
    verb: 'Merge',
    done: 'Merged',
    to: 'into',
    effect:
      'Its categories, titles, articles and knowledge go there, and categories of the same name are merged too. Articles keep their addresses, and its own redirects. This cannot be undone.',
  },
};

/** Asks where to, and then whether. */
export function ReshapeDialog({ action, onClose }: { action: Reshaping; onClose: () => void }): ReactNode {
  const projectId = useProject().id;
  const { plan } = useTRPCClient();
  const [target, setTarget] = useState<OpenCategory>();
  const { verb, done, to, effect } = WORDS[action.kind];
  const what = `${nameOfNodes(action.nodes)} ${to}`;
  const ids = action.nodes.map(({ id }) => id);
  const reshape = useMutation({
    meta: { toast: false },
    mutationFn: ({ id }: OpenCategory) =>
      action.kind === 'move'
        ? plan.move.mutate({ projectId, categoryIds: ids, parentId: id })
        : plan.merge.mutate({ projectId, categoryId: ids[0]!, intoId: id }),
    onSuccess(_, { name }) {
      toast.success(`${done} ${what} “${name}”.`);
      onClose();
    },
  });

  if (!target) {
    const among =
      action.kind === 'move'
        ? { level: action.level - 1, exceptId: action.parentId }
        : { level: action.level, exceptId: ids[0] };
    return <CategoryPicker title={`${verb} ${what}`} {...among} onPick={setTarget} onClose={onClose} />;
  }
  return (
    <ConfirmDialog
      title={`${verb} ${what} “${target.name}”?`}
      description={effect}
      confirmLabel={verb}
      pending={reshape.isPending}
      onConfirm={() => reshape.mutate(target)}
      onOpenChange={onClose}
    >
      <ErrorAlert error={reshape.error} />
    </ConfirmDialog>
  );
}
