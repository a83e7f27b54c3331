'use client';

import { useMutation } from '@tanstack/react-query';
import { Pencil, RefreshCw, Trash2 } from 'lucide-react';
import Link from 'next/link';
import { parseAsString, useQueryStates } from 'nuqs';
import { type ReactNode, useState } from 'react';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { IconButton } from '@/components/shared/icon-button';
import { LanguageChoice } from '@/components/shared/language-choice';
import { PlainTable } from '@/components/shared/plain-table';
import { Allowed } from '@/components/shell/allowed';
import { useMarkets, useProject } from '@/components/shell/use-project';
import { Badge } from '@/components/ui/badge';
import { Input } from '@/components/ui/input';
import { TableCell, TableRow } from '@/components/ui/table';
import { counted } from '@/domain/format';
import { rewordedLanguages } from '@/domain/glossary/term';
import { redoAddress } from './change-notice';

type Term = Outputs['glossary']['list'][number];

const FILTERS = { search: parseAsString.withDefault(''), language: parseAsString };
const MOST_ROWS = 200;
const MOST_WORDINGS = 4;

function Wordings({ term, languages }: { term: Term; languages: string[] }): ReactNode {
  if (term.doNotTranslate) return <Badge variant="secondary">Do not translate</Badge>;
  const given = languages.filter((code) => term.translations[code]);
  return (
    <div className="flex flex-wrap gap-x-4">
      {given.slice(0, MOST_WORDINGS).map((code) => (
        <span key={code}>
          <span className="font-mono text-xs text-muted-foreground">{code}</span>{' '}
          <bdi lang={code}>{term.translations[code]}</bdi>
        </span>
      ))}
      {given.length > MOST_WORDINGS && (
        <span className="text-muted-foreground">and {given.length - MOST_WORDINGS} more</span>
      )}
      {given.length === 0 && <span className="text-muted-foreground">Left to the model</span>}
    </div>
  );
}

export function TermTable({ terms, onEdit }: { terms: Term[]; onEdit: (term: Term) => void }): ReactNode {
  const project = useProject();
  const [{ search, language }, setFilters] = useQueryStates(FILTERS);
  const [doomed, setDoomed] = useState<Term>();
  const remove = useMutation(useTRPC().glossary.delete.mutationOptions({ onSettled: () => setDoomed(undefined) }));
  const targets = useMarkets().map(({ code }) => code);
  const languages = language ? [language] : targets;
  const wanted = search.trim().toLowerCase();
  const matches = terms.filter(({ term, note, translations }) =>
    [term, note, ...Object.values(translations)].some((text) => text.toLowerCase().includes(wanted)),
  );

  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <Input
          type="search"
          aria-label="Search the glossary"
          placeholder="Search"
          className="w-56"
          value={search}
          onChange={({ target }) => void setFilters({ search: target.value })}
        />
        <LanguageChoice withoutSource value={language} onChange={(code) => void setFilters({ language: code })} />
        <span className="text-muted-foreground">
          {counted(matches.length, 'term')}
          {matches.length > MOST_ROWS && `; search to find those after the first ${MOST_ROWS}`}
        </span>
      </div>
      <PlainTable columns={['Term', 'Translations', 'Note', '']}>
        {matches.slice(0, MOST_ROWS).map((term) => {
          const worded = rewordedLanguages(undefined, term, languages);
          return (
            <TableRow key={term.id}>
              <TableCell className="w-1/5 font-medium wrap-anywhere">{term.term}</TableCell>
              <TableCell className="wrap-anywhere">
                <Wordings term={term} languages={languages} />
              </TableCell>
              <TableCell className="wrap-anywhere text-muted-foreground">{term.note}</TableCell>
              <TableCell>
                <Allowed to="content:edit">
                  <div className="flex justify-end gap-1">
                    {worded.length > 0 && (
                      <IconButton asChild label={`Redo blocks: ${term.term}`}>
                        <Link prefetch={false} href={redoAddress(project.path, { term: term.term, languages: worded })}>
                          <RefreshCw />
                        </Link>
                      </IconButton>
                    )}
                    <IconButton label={`Edit ${term.term}`} onClick={() => onEdit(term)}>
                      <Pencil />
                    </IconButton>
                    <IconButton label={`Delete ${term.term}`} onClick={() => setDoomed(term)}>
                      <Trash2 />
                    </IconButton>
                  </div>
                </Allowed>
              </TableCell>
            </TableRow>
          );
        })}
      </PlainTable>
      {doomed && (
        <ConfirmDialog
          destructive
          title={`Delete “${doomed.term}”?`}
          description="Its translations and note go with it. Texts that use it stay as they are."
          confirmLabel="Delete"
          pending={remove.isPending}
          onOpenChange={() => setDoomed(undefined)}
          onConfirm={() => remove.mutate({ projectId: project.id, id: doomed.id })}
        />
      )}
    </>
  );
}
