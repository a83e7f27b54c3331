import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog, type ConfirmDialogProps } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { ESTIMATE_QUERY, EstimateDialog } from '@/components/shared/estimate-dialog';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { useProject } from '@/components/shell/use-project';
import { Input } from '@/components/ui/input';
import { Textarea } from '@/components/ui/textarea';
import type { PlanColumn, PlanNode } from '@/server/status/plan-columns';

function categoryText(fields: FormData): { name: string; description: string } {
  return { name: textOf(fields, 'name'), description: textOf(fields, 'description') };
}

function CategoryFields({ node, error }: { node?: PlanNode; error: { message: string } | null }): ReactNode {
  return (
    <>
      <Field label="Name">
        <Input name="name" defaultValue={node?.name} autoComplete="off" required />
      </Field>
      <Field label="Description" hint="Guides the model, and introduces the category on the site.">
        <Textarea name="description" defaultValue={node?.description} />
      </Field>
      <ErrorAlert error={error} />
    </>
  );
}

export function AddDialog({ parent, onClose }: Pick<PlanColumn, 'parent'> & { onClose: () => void }): ReactNode {
  const projectId = useProject().id;
  const add = useMutation(useTRPC().plan.add.mutationOptions({ onSuccess: onClose, meta: { toast: false } }));
  return (
    <ConfirmDialog
      title={parent ? `Add a category to “${parent.name}”` : 'Add a category'}
      description="It waits for approval like any other."
      confirmLabel="Add"
      pending={add.isPending}
      onConfirm={(fields) => add.mutate({ projectId, parentId: parent?.id ?? null, ...categoryText(fields) })}
      onOpenChange={onClose}
    >
      <CategoryFields error={add.error} />
    </ConfirmDialog>
  );
}

export function RenameDialog({ node, onClose }: { node: PlanNode; onClose: () => void }): ReactNode {
  const trpc = useTRPC();
  const category = { projectId: useProject().id, categoryId: node.id };
  const isApproved = node.status === 'approved';
  const rename = useMutation(trpc.plan.rename.run.mutationOptions({ onSuccess: onClose, meta: { toast: false } }));
  // Every change costs the same, so any one will do for the estimate.
  const change = { ...category, name: node.name, description: node.description ? '' : node.name };
  const estimate = useQuery(trpc.plan.rename.estimate.queryOptions(change, { ...ESTIMATE_QUERY, enabled: isApproved }));
  const props: ConfirmDialogProps = {
    title: `Rename “${node.name}”`,
    description: isApproved
      ? 'The model puts the new wording into your other languages.'
      : 'Nothing is translated until it is approved.',
    confirmLabel: 'Save',
    pending: rename.isPending,
    onConfirm: (fields) => rename.mutate({ ...category, ...categoryText(fields) }),
    onOpenChange: onClose,
    children: <CategoryFields node={node} error={rename.error} />,
  };
  return isApproved ? <EstimateDialog {...props} estimate={estimate} /> : <ConfirmDialog {...props} />;
}
