'use client';

import { useQuery } from '@tanstack/react-query';
import { BookA, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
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
  const [edited, setEdited] = useState<EditedTerm>();
  const [change, setChange] = useState<Change>();

  return (
    <>
      <PageHeader
        title="Glossary"
        description="The words to use in each language, and the names to leave alone. The model is given the terms that occur in a text, and QA checks that it used them."
      >
        <CsvButtons onImported={setChange} />
        <Button onClick={() => setEdited(NEW_TERM)}>
          <Plus />
          Add a term
        </Button>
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
      {edited && <TermDialog term={edited} onClose={() => setEdited(undefined)} onSaved={setChange} />}
    </>
  );
}
