import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { useTRPC, useTRPCClient } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { PricedDialog } from '@/components/shared/priced-dialog';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { counted } from '@/domain/format';
import { pickPilot, PILOT_SIZE } from '@/domain/pilot';
import type { ListedTitle } from '@/server/status/title-batches';
import { EditManyDialog } from './bulk-dialogs';

export type TitleAction =
  | { kind: 'approve' | 'edit'; titles: ListedTitle[] }
  | { kind: 'propose'; like?: ListedTitle[] }
  | { kind: 'write'; title?: ListedTitle }
  | { kind: 'stop'; title: ListedTitle };

interface TitleDialogProps {
  action: TitleAction;
  categoryId: number;
  onAction: (action: TitleAction | null) => void;
}

export function TitleDialog({ action, categoryId, onAction }: TitleDialogProps): ReactNode {
  const projectId = useProject().id;
  const api = useTRPCClient();
  const close = (): void => onAction(null);
  const reject = useMutation(useTRPC().titles.reject.mutationOptions({ onSuccess: close }));

  switch (action.kind) {
    case 'approve':
      return <ApproveDialog titles={action.titles} onAction={onAction} />;
    case 'edit':
      return <EditManyDialog titles={action.titles} onClose={close} />;
    case 'write':
      return <WriteDialog existing={action.title} categoryId={categoryId} onClose={close} />;
    case 'propose':
      return (
        <PricedDialog
          action={api.titles.propose}
          input={{ projectId, categoryId, likeIds: action.like?.map(({ id }) => id) }}
          title={
            action.like
              ? `Propose 40 titles like ${action.like.length === 1 ? `“${action.like[0]!.title}”` : `these ${action.like.length}`}`
              : 'Propose 40 more titles'
          }
          description="No article is written until you approve its title."
          confirmLabel="Propose"
          onClose={close}
        />
      );
    case 'stop':
      return (
        <ConfirmDialog
          title={`Reject “${action.title.title}”`}
          description="Work on its article stops. What has been written is kept."
          confirmLabel="Reject"
          destructive
          pending={reject.isPending}
          onConfirm={() => reject.mutate({ projectId, masterIds: [action.title.id] })}
          onOpenChange={close}
        />
      );
  }
}

function ApproveDialog({
  titles,
  onAction,
}: Pick<TitleDialogProps, 'onAction'> & { titles: ListedTitle[] }): ReactNode {
  const { id: projectId, languages, path } = useProject();
  const router = useRouter();
  const others = languages.length - 1;
  return (
    <PricedDialog
      action={useTRPCClient().titles.approve}
      input={{ projectId, masterIds: titles.map(({ id }) => id) }}
      title={`Approve ${counted(titles.length, 'title')}`}
      description={`Each article is drafted now.${others > 0 ? ` The estimate includes its ${counted(others, 'other language')}, made once the draft is approved.` : ''}`}
      confirmLabel="Approve"
      onDone={() =>
        toast(`Drafting ${counted(titles.length, 'article')}.`, {
          action: { label: 'Go to review', onClick: () => router.push(`${path}/review`) },
        })
      }
      onClose={() => onAction(null)}
    >
      {titles.length > PILOT_SIZE ? (
        <Button
          type="button"
          variant="outline"
          onClick={() => onAction({ kind: 'approve', titles: pickPilot(titles) })}
        >
          Pilot three of them first
        </Button>
      ) : (
        <ul className="list-disc pl-5 wrap-anywhere">
          {titles.map(({ id, title }) => (
            <li key={id}>{title}</li>
          ))}
        </ul>
      )}
    </PricedDialog>
  );
}

function WriteDialog({
  existing,
  categoryId,
  onClose,
}: {
  existing?: ListedTitle;
  categoryId: number;
  onClose: () => void;
}): ReactNode {
  const projectId = useProject().id;
  const api = useTRPCClient();
  const save = useMutation({
    mutationFn: (title: string): Promise<unknown> =>
      existing
        ? api.titles.rename.mutate({ projectId, masterId: existing.id, title })
        : api.titles.add.mutate({ projectId, categoryId, title }),
    onSuccess: onClose,
    meta: { toast: false },
  });
  return (
    <ConfirmDialog
      title={existing ? 'Edit the title' : 'Add a title'}
      description="Its wording decides its intent and length."
      confirmLabel="Save"
      pending={save.isPending}
      onConfirm={(fields) => save.mutate(textOf(fields, 'title'))}
      onOpenChange={onClose}
    >
      <Field label="Title">
        <Input name="title" defaultValue={existing?.title} autoComplete="off" required />
      </Field>
      <ErrorAlert error={save.error} />
    </ConfirmDialog>
  );
}
