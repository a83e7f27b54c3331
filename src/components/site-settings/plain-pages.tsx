'use client';

import { useMutation } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { EmptyState } from '@/components/shared/empty-state';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { PlainTable } from '@/components/shared/plain-table';
import { useLanguage } from '@/components/shared/use-language';
import { Allowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { TableCell, TableRow } from '@/components/ui/table';
import { Textarea } from '@/components/ui/textarea';
import { groupBy } from '@/domain/collections';
import { languageName } from '@/domain/languages';
import { plainPageAddress } from '@/domain/site/paths';
import type { PlainPageText } from '@/domain/site/site';

export function PlainPages({ pages }: { pages: PlainPageText[] }): ReactNode {
  const { site } = useTRPC();
  const { id: projectId, sourceLanguage } = useProject();
  const [language, languageControl] = useLanguage();
  const [edited, setEdited] = useState<Partial<PlainPageText>>();
  const [removed, setRemoved] = useState<PlainPageText>();
  const save = useMutation(site.savePlainPage.mutationOptions({ onSuccess: () => setEdited(undefined) }));
  const remove = useMutation(site.removePlainPage.mutationOptions({ onSuccess: () => setRemoved(undefined) }));
  const rows = [...groupBy(pages, (page) => page.name).values()].map((texts) => ({
    own: texts.find((text) => text.language === language),
    model: texts.find((text) => text.language === sourceLanguage) ?? texts[0]!,
  }));
  return (
    <>
      <div className="flex flex-wrap items-center gap-3 text-muted-foreground">
        {languageControl}
        <Allowed to="settings:edit">
          <Button variant="outline" className="text-foreground" onClick={() => setEdited({})}>
            <Plus /> Add a page
          </Button>
        </Allowed>
        Linked from every footer. No model touches them; a language without its own links to the source language’s.
      </div>
      {rows.length === 0 ? (
        <EmptyState
          title="No plain page yet"
          description="Most sites need an About page, and many countries require an imprint."
        />
      ) : (
        <PlainTable label="Plain pages" columns={['Title', 'Address', '']}>
          {rows.map(({ own, model }) => (
            <TableRow key={model.name}>
              <TableCell>{(own ?? model).title}</TableCell>
              <TableCell className="text-muted-foreground">
                {own ? `/${plainPageAddress(own)}` : 'Not in this language'}
              </TableCell>
              <TableCell className="text-right whitespace-nowrap">
                <Allowed to="settings:edit">
                  <Button size="sm" variant="ghost" onClick={() => setEdited(own ?? model)}>
                    {own ? 'Edit' : 'Translate'}
                  </Button>
                  {own && (
                    <Button size="sm" variant="ghost" onClick={() => setRemoved(own)}>
                      Delete
                    </Button>
                  )}
                </Allowed>
              </TableCell>
            </TableRow>
          ))}
        </PlainTable>
      )}
      {edited && (
        <ConfirmDialog
          title={`Plain page in ${languageName(language)}`}
          description="Its address comes from its first title, and then stays."
          confirmLabel="Save page"
          pending={save.isPending}
          onOpenChange={() => setEdited(undefined)}
          onConfirm={(fields) =>
            save.mutate({
              projectId,
              language,
              name: edited.name,
              title: textOf(fields, 'title'),
              body: textOf(fields, 'body'),
            })
          }
        >
          <Field label="Title">
            <Input name="title" required dir="auto" defaultValue={edited.title} />
          </Field>
          <Field label="Text" hint="Markdown. Links need a full address.">
            <Textarea name="body" dir="auto" className="max-h-96 min-h-48" defaultValue={edited.body} />
          </Field>
        </ConfirmDialog>
      )}
      {removed && (
        <ConfirmDialog
          destructive
          title={`Delete “${removed.title}”?`}
          description="Its text in this language is deleted, and its address leaves the site."
          confirmLabel="Delete"
          pending={remove.isPending}
          onOpenChange={() => setRemoved(undefined)}
          onConfirm={() => remove.mutate({ projectId, name: removed.name, language })}
        />
      )}
    </>
  );
}
