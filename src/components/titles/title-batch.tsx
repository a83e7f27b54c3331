import { useMutation } from '@tanstack/react-query';
import { ClipboardList, Plus, Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { WorkInProgress } from '@/components/plan/work-in-progress';
import { EmptyState } from '@/components/shared/empty-state';
import { Section } from '@/components/shared/section';
import { useDialog } from '@/components/shared/use-dialog';
import { useToggled } from '@/components/shared/use-toggled';
import { useAllowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Alert, AlertDescription, AlertTitle } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { pickPilot, PILOT_SIZE } from '@/domain/pilot';
import type { ListedTitle, OpenBatch } from '@/server/status/title-batches';
import { PasteDialog } from './bulk-dialogs';
import { type TitleAction, TitleDialog } from './title-dialog';
import { TitleTable } from './title-table';

export function TitleBatch({ batch }: { batch: OpenBatch }): ReactNode {
  const projectId = useProject().id;
  const mayEdit = useAllowed('content:edit');
  const [dialog, setDialog] = useDialog(['paste']);
  const [ticked, toggle, setTicked] = useToggled<number>();
  const [action, setAction] = useState<TitleAction | null>(null);
  const { mutate: sendRejection } = useMutation(useTRPC().titles.reject.mutationOptions());
  const reject = (titles: ListedTitle[]): void => sendRejection({ projectId, masterIds: titles.map(({ id }) => id) });
  const proposed = batch.titles.filter(({ status }) => status === 'proposed');
  const selected = proposed.filter(({ id }) => ticked.has(id));

  return (
    <>
      {mayEdit && batch.isFirst && proposed.length > PILOT_SIZE && (
        <Alert className="flex flex-wrap items-center justify-between gap-3">
          <div>
            <AlertTitle>Start with a pilot</AlertTitle>
            <AlertDescription>Read three articles and see what they cost before you approve the rest.</AlertDescription>
          </div>
          <Button onClick={() => setAction({ kind: 'approve', titles: pickPilot(proposed) })}>
            Pilot three articles
          </Button>
        </Alert>
      )}
      <Section
        title={batch.name}
        description={batch.branch}
        actions={
          !mayEdit ? null : selected.length > 0 ? (
            <>
              <Button
                variant="outline"
                disabled={batch.work?.isBlocked === false}
                onClick={() => setAction({ kind: 'propose', like: selected })}
              >
                <Sparkles />
                More like {selected.length === 1 ? 'this' : 'these'}
              </Button>
              <Button variant="outline" onClick={() => setAction({ kind: 'edit', titles: selected })}>
                Edit {selected.length}
              </Button>
              <Button variant="outline" onClick={() => reject(selected)}>
                Reject {selected.length}
              </Button>
              <Button onClick={() => setAction({ kind: 'approve', titles: selected })}>
                Approve {selected.length}
              </Button>
            </>
          ) : (
            <>
              <Button
                variant="outline"
                disabled={batch.work?.isBlocked === false}
                onClick={() => setAction({ kind: 'propose' })}
              >
                <Sparkles />
                Propose more
              </Button>
              <Button variant="outline" onClick={() => setAction({ kind: 'write' })}>
                <Plus />
                Add a title
              </Button>
              <Button variant="outline" onClick={() => setDialog('paste')}>
                <ClipboardList />
                Paste a list
              </Button>
            </>
          )
        }
      >
        <WorkInProgress work={batch.work} what="titles" />
        {batch.titles.length > 0 && (
          <TitleTable
            titles={batch.titles}
            ticked={ticked}
            onToggle={toggle}
            onTick={setTicked}
            onAction={setAction}
            onReject={(title) => reject([title])}
          />
        )}
        {batch.titles.length === 0 && !batch.work && (
          <EmptyState
            title="This category has no titles"
            description={mayEdit && 'Have the model propose some, or add your own.'}
          />
        )}
      </Section>
      {dialog && <PasteDialog batch={batch} onClose={() => setDialog(null)} />}
      {action && <TitleDialog action={action} categoryId={batch.id} onAction={setAction} />}
    </>
  );
}
