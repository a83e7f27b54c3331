'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { LanguageLabel } from '@/components/shared/language-label';
import { useMarkets, useProject } from '@/components/shell/use-project';
import { Checkbox } from '@/components/ui/checkbox';
import { Input } from '@/components/ui/input';
import { type GlossaryTerm, MAX_NOTE_LENGTH, MAX_TERM_LENGTH } from '@/domain/glossary/term';
import type { Change } from './change-notice';

export interface EditedTerm extends GlossaryTerm {
  id?: number;
}

export function TermDialog({
  term,
  onClose,
  onSaved,
}: {
  term: EditedTerm;
  onClose: () => void;
  onSaved: (change: Change) => void;
}): ReactNode {
  const project = useProject();
  const targets = useMarkets();
  const [doNotTranslate, setDoNotTranslate] = useState(term.doNotTranslate);
  const save = useMutation(
    useTRPC().glossary.save.mutationOptions({
      meta: { toast: false },
      onSuccess(rewordings, saved) {
        onSaved({ summary: `“${saved.term.trim()}” is saved.`, rewordings });
        onClose();
      },
    }),
  );
  const submit = (fields: FormData): void => {
    // Only what this person changed, so that a colleague's word for another language stands.
    const typed = targets.map(({ code }) => [code, textOf(fields, code)] as const);
    const translations = Object.fromEntries(typed.filter(([code, word]) => word !== (term.translations[code] ?? '')));
    save.mutate({
      projectId: project.id,
      id: term.id,
      term: textOf(fields, 'term'),
      note: textOf(fields, 'note'),
      doNotTranslate,
      translations,
    });
  };

  return (
    <ConfirmDialog
      title={term.id ? 'Edit the term' : 'Add a term'}
      description="Give each word in its dictionary form; QA allows for inflection."
      confirmLabel="Save"
      pending={save.isPending}
      onOpenChange={onClose}
      onConfirm={submit}
    >
      <Field label="Term">
        <Input name="term" required dir="auto" maxLength={MAX_TERM_LENGTH} defaultValue={term.term} />
      </Field>
      <Field label="Note for the model">
        <Input name="note" dir="auto" maxLength={MAX_NOTE_LENGTH} defaultValue={term.note} />
      </Field>
      <Field inline label="Do not translate">
        <Checkbox checked={doNotTranslate} onCheckedChange={(checked) => setDoNotTranslate(checked === true)} />
      </Field>
      <div hidden={doNotTranslate} className="-m-1 grid max-h-56 grid-cols-2 gap-3 overflow-y-auto p-1">
        {targets.map(({ code, direction }) => (
          <Field key={code} label={<LanguageLabel code={code} />}>
            <Input
              name={code}
              lang={code}
              dir={direction}
              maxLength={MAX_TERM_LENGTH}
              defaultValue={term.translations[code]}
            />
          </Field>
        ))}
      </div>
      <ErrorAlert error={save.error} />
    </ConfirmDialog>
  );
}
