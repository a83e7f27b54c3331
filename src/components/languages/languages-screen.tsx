'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { ArrowDown, ArrowUp, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { IconButton } from '@/components/shared/icon-button';
import { LanguageLabel } from '@/components/shared/language-label';
import { PageHeader } from '@/components/shared/page-header';
import { PlainTable } from '@/components/shared/plain-table';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useDialog } from '@/components/shared/use-dialog';
import { Allowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { TableCell, TableRow } from '@/components/ui/table';
import { languageName } from '@/domain/languages';
import type { ProjectLanguage } from '@/generated/prisma/client';
import { AddLanguageDialog } from './add-language-dialog';
import { EditLanguageDialog } from './edit-language-dialog';
import { DIRECTIONS, FORMALITIES } from './settings-fields';

type OpenDialog = { name: 'edit' | 'remove'; language: ProjectLanguage };

const COLUMNS: Record<string, (language: ProjectLanguage) => ReactNode> = {
  Language: ({ code }) => <LanguageLabel code={code} />,
  hreflang: ({ hreflang }) => <code className="text-xs">{hreflang}</code>,
  Country: ({ country }) => country,
  Currency: ({ currency }) => currency,
  City: ({ city }) => city,
  Formality: ({ formality }) => FORMALITIES[formality],
  Direction: ({ direction }) => DIRECTIONS[direction],
  'People read': ({ isSource, reviewPolicy, samplePercent }) => {
    if (isSource) return <span className="text-muted-foreground">Source language</span>;
    if (reviewPolicy === 'all') return 'Every text';
    return samplePercent > 0 ? `Flagged and ${samplePercent}%` : 'Flagged';
  },
};

export function LanguagesScreen(): ReactNode {
  const { languages } = useTRPC();
  const projectId = useProject().id;
  const [dialog, setDialog] = useState<OpenDialog>();
  const [adding, setAdding] = useDialog(['add']);
  const close = (): void => setDialog(undefined);
  const list = useQuery(languages.list.queryOptions({ projectId }));
  const move = useMutation(languages.move.mutationOptions());
  const remove = useMutation(languages.remove.mutationOptions({ onSuccess: close }));

  function actionsOf(language: ProjectLanguage, isFirst: boolean, isLast: boolean): ReactNode {
    const { code, isSource } = language;
    const name = languageName(code);
    return (
      <div className="flex justify-end">
        <IconButton
          label={`Move ${name} up`}
          disabled={isFirst}
          onClick={() => move.mutate({ projectId, code, by: -1 })}
        >
          <ArrowUp />
        </IconButton>
        <IconButton
          label={`Move ${name} down`}
          disabled={isLast}
          onClick={() => move.mutate({ projectId, code, by: 1 })}
        >
          <ArrowDown />
        </IconButton>
        <IconButton label={`Edit ${name}`} onClick={() => setDialog({ name: 'edit', language })}>
          <Pencil />
        </IconButton>
        <IconButton
          label={`Remove ${name}`}
          disabled={isSource}
          onClick={() => setDialog({ name: 'remove', language })}
        >
          <Trash2 />
        </IconButton>
      </div>
    );
  }

  return (
    <>
      <PageHeader
        title="Languages"
        description="The market that each language is written for, and how much of it people read. They are published in this order."
      >
        <Allowed to="settings:edit">
          <Button onClick={() => setAdding('add')}>
            <Plus /> Add a language
          </Button>
        </Allowed>
      </PageHeader>
      <QueryBoundary query={list}>
        {(rows) => (
          <PlainTable columns={[...Object.keys(COLUMNS), '']} className="whitespace-nowrap">
            {rows.map((language, at) => (
              <TableRow key={language.code}>
                {Object.entries(COLUMNS).map(([name, cellOf]) => (
                  <TableCell key={name}>{cellOf(language)}</TableCell>
                ))}
                <TableCell className="pr-1">
                  <Allowed to="settings:edit">{actionsOf(language, at === 0, at === rows.length - 1)}</Allowed>
                </TableCell>
              </TableRow>
            ))}
          </PlainTable>
        )}
      </QueryBoundary>
      {adding && <AddLanguageDialog onClose={() => setAdding(null)} />}
      {dialog?.name === 'edit' && <EditLanguageDialog language={dialog.language} onClose={close} />}
      {dialog?.name === 'remove' && (
        <ConfirmDialog
          title={`Remove ${languageName(dialog.language.code)}?`}
          description="Its pages leave the site. Their text is kept, and returns if you add the language again."
          confirmLabel="Remove"
          destructive
          pending={remove.isPending}
          onOpenChange={close}
          onConfirm={() => remove.mutate({ projectId, code: dialog.language.code })}
        />
      )}
    </>
  );
}
