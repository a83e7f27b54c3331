'use client';

import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { type Inputs, useTRPC } from '@/components/api/trpc';
import { ChangeDialog } from '@/components/shared/change-dialog';
import type { ConfirmDialogProps } from '@/components/shared/confirm-dialog';
import { ESTIMATE_QUERY } from '@/components/shared/estimate-dialog';
import { Field } from '@/components/shared/field';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { useProject } from '@/components/shell/use-project';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { counted } from '@/domain/format';
import { PageLink } from './page-link';

export function TermResults({ scope }: { scope: { term: string; languages: string[] } }): ReactNode {
  const { changes } = useTRPC();
  const [includesWorded, setIncludesWorded] = useState(false);
  const input = { projectId: useProject().id, ...scope, includesWorded };
  const [isAsking, setAsking] = useState(false);
  const use = useQuery(changes.termUse.queryOptions(input, { ...ESTIMATE_QUERY, placeholderData: keepPreviousData }));

  const redo = useMutation(
    changes.redoTerm.mutationOptions({ meta: { refresh: false }, onSuccess: () => setAsking(false) }),
  );

  return (
    <QueryBoundary query={use}>
      {({ pages, blocks, worded, people, peopleCount }) => (
        <>
          {redo.isSuccess ? (
            <Alert variant="success">
              The model is redoing {counted(blocks, 'block')}. Each page then goes through QA and its language’s review
              policy.
            </Alert>
          ) : (
            <Alert className="flex flex-wrap items-center justify-between gap-2">
              {blocks > 0
                ? `The model wrote ${counted(blocks, 'block')} in ${counted(pages, 'page')} whose source holds “${scope.term}”${worded > 0 && !includesWorded ? ', without the glossary’s wording' : ''}.`
                : worded > 0
                  ? `The model’s blocks with “${scope.term}” all use the glossary’s wording.`
                  : `The model has translated no block that holds “${scope.term}”.`}
              {blocks > 0 && <Button onClick={() => setAsking(true)}>Redo {counted(blocks, 'block')}</Button>}
            </Alert>
          )}
          {worded > 0 && !redo.isSuccess && (
            <Field inline label={`Also redo ${counted(worded, 'block')} in which the wording stands already`}>
              <Checkbox checked={includesWorded} onCheckedChange={(checked) => setIncludesWorded(checked === true)} />
            </Field>
          )}
          {peopleCount > 0 && (
            <Section
              title={`${counted(peopleCount, 'text')} by people`}
              description={`The model leaves these alone; open each to see whether it needs the term.${peopleCount > people.length ? ` The first ${people.length} are shown; tick a language to see others.` : ''}`}
            >
              <ul className="divide-y rounded-lg border bg-card">
                {people.map((entry, at) => (
                  <li key={at} className="grid grid-cols-1 gap-1 px-3 py-2">
                    <PageLink {...entry} />
                    <p dir="auto" className="line-clamp-3 text-muted-foreground">
                      {entry.text ?? 'The whole translation: its blocks do not match the source’s.'}
                    </p>
                  </li>
                ))}
              </ul>
            </Section>
          )}
          {isAsking && (
            <RedoDialog
              input={input}
              pending={redo.isPending}
              onOpenChange={setAsking}
              onConfirm={() => redo.mutate(input)}
            />
          )}
        </>
      )}
    </QueryBoundary>
  );
}

type RedoDialogProps = Pick<ConfirmDialogProps, 'pending' | 'onOpenChange' | 'onConfirm'> & {
  input: Inputs['changes']['redoTerm'];
};

function RedoDialog({ input, ...props }: RedoDialogProps): ReactNode {
  const preview = useQuery(useTRPC().changes.previewTermRedo.queryOptions(input, ESTIMATE_QUERY));
  return (
    <ChangeDialog
      {...props}
      title={`Redo the blocks with “${input.term}”?`}
      description="The model writes them again with the glossary as it is now."
      confirmLabel="Redo"
      preview={preview}
    />
  );
}
