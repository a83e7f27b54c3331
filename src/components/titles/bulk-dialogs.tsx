import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { useProject } from '@/components/shell/use-project';
import { Alert, AlertTitle } from '@/components/ui/alert';
import { Input } from '@/components/ui/input';
import { Textarea } from '@/components/ui/textarea';
import { counted } from '@/domain/format';
import { readTitleList } from '@/domain/planning/read-title-list';
import type { ListedTitle, OpenBatch } from '@/server/status/title-batches';

/** Titles that are refused stay in the box, to be reworded. */
export function PasteDialog({ batch, onClose }: { batch: OpenBatch; onClose: () => void }): ReactNode {
  const projectId = useProject().id;
  const [text, setText] = useState('');
  const titles = readTitleList(text);
  const add = useMutation(
    useTRPC().titles.addMany.mutationOptions({
      meta: { toast: false },
      onSuccess({ masterIds, refused }) {
        if (masterIds.length > 0) toast.success(`Added ${counted(masterIds.length, 'title')}.`);
        setText(refused.map(({ title }) => title).join('\n'));
        if (refused.length === 0) onClose();
      },
    }),
  );
  const refused = add.data?.refused ?? [];
  return (
    <ConfirmDialog
      title={`Add titles to “${batch.name}”`}
      description="They wait for approval like any other."
      confirmLabel={titles.length > 0 ? `Add ${counted(titles.length, 'title')}` : 'Add'}
      pending={add.isPending}
      disabled={titles.length === 0}
      onConfirm={() => add.mutate({ projectId, categoryId: batch.id, titles })}
      onOpenChange={onClose}
    >
      <Field label="Titles" hint="One a line. Bullets and numbering are dropped.">
        <Textarea
          dir="auto"
          className="max-h-72 min-h-40"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
      {refused.length > 0 && (
        <Alert variant="warning">
          <AlertTitle>{counted(refused.length, 'title')} would compete with another, and need another angle</AlertTitle>
          <ul className="grid gap-1 wrap-anywhere">
            {refused.map(({ title, refusal }, at) => (
              <li key={at}>
                “{title}”: {refusal}
              </li>
            ))}
          </ul>
        </Alert>
      )}
      <ErrorAlert error={add.error} />
    </ConfirmDialog>
  );
}

export function EditManyDialog({ titles, onClose }: { titles: ListedTitle[]; onClose: () => void }): ReactNode {
  const projectId = useProject().id;
  const save = useMutation(useTRPC().titles.renameMany.mutationOptions({ onSuccess: onClose, meta: { toast: false } }));
  const changesIn = (fields: FormData): { masterId: number; title: string }[] =>
    titles
      .map(({ id }) => ({ masterId: id, title: textOf(fields, String(id)) }))
      .filter(({ title }, at) => title !== titles[at]!.title);
  return (
    <ConfirmDialog
      title={`Edit ${counted(titles.length, 'title')}`}
      description="A title’s wording decides its intent and length."
      confirmLabel="Save"
      pending={save.isPending}
      onConfirm={(fields) => save.mutate({ projectId, titles: changesIn(fields) })}
      onOpenChange={onClose}
    >
      <div className="-m-1 grid max-h-[45dvh] gap-1.5 overflow-y-auto p-1">
        {titles.map(({ id, title }, at) => (
          <Input
            key={id}
            name={String(id)}
            aria-label={`Title ${at + 1}`}
            dir="auto"
            defaultValue={title}
            autoComplete="off"
            required
          />
        ))}
      </div>
      <ErrorAlert error={save.error} />
    </ConfirmDialog>
  );
}
