'use client';

import { useQuery } from '@tanstack/react-query';
import { BookA, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useDialog } from '@/components/shared/use-dialog';
import { Allowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { CsvButtons } from './csv-buttons';
import { type Change, ChangeNotice } from './change-notice';
import { type EditedTerm, TermDialog } from './term-dialog';
import { TermTable } from './term-table';

const NEW_TERM: EditedTerm = { term: '', translations: {}, doNotTranslate: false, note: '' };

export function GlossaryScreen(): ReactNode {
  const query = useQuery(
    useTRPC().glossary.list.queryOptions({ projectId: useProject().id }, { meta: { live: false } }),
  );
  const [dialog, setDialog] = useDialog(['add']);
  const [chosen, setEdited] = useState<EditedTerm>();
  const edited = dialog ? NEW_TERM : chosen;
  const [change, setChange] = useState<Change>();

  return (
    <>
      <PageHeader
        title="Glossary"
        description="The words to use in each language, and the names to leave alone. The model is given the terms that occur in a text, and QA checks that it used them."
      >
        <CsvButtons onImported={setChange} />
        <Allowed to="content:edit">
          <Button onClick={() => setDialog('add')}>
            <Plus />
            Add a term
          </Button>
        </Allowed>
      </PageHeader>
      {change && <ChangeNotice change={change} />}
      <QueryBoundary query={query}>
        {(terms) =>
          terms.length > 0 ? (
            <TermTable terms={terms} onEdit={setEdited} />
          ) : (
            <EmptyState
              icon={BookA}
              title="No terms yet"
              description="Add a term, or import a CSV file with a column of terms and one for each language. Export gives you an empty file to fill in."
            />
          )
        }
      </QueryBoundary>
      {edited && (
        <TermDialog
          term={edited}
          onClose={() => (dialog ? setDialog(null) : setEdited(undefined))}
          onSaved={setChange}
        />
      )}
    </>
  );
}
