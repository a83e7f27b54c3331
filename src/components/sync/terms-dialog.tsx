'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { Field } from '@/components/shared/field';
import { Checkbox } from '@/components/ui/checkbox';
import type { GlossaryTerm } from '@/domain/glossary/term';
import { type DialogProps, useConnectionKey } from './use-connection';

function describe({ doNotTranslate, translations }: GlossaryTerm): string {
  const known = Object.entries(translations).map(([language, text]) => `${language}: ${text}`);
  return doNotTranslate ? 'Never translated' : known.join(' · ') || 'No translation yet';
}

export function TermsDialog({ connection, onClose }: DialogProps): ReactNode {
  const key = useConnectionKey(connection);
  const settle = useMutation(useTRPC().sync.settleTerms.mutationOptions({ onSuccess: onClose }));
  return (
    <ConfirmDialog
      title="Proposed terms"
      description="These recur in the repository. Those that you tick go into the glossary; the others are dropped."
      confirmLabel="Add to the glossary"
      pending={settle.isPending}
      onOpenChange={onClose}
      onConfirm={(fields) => settle.mutate({ ...key, accepted: fields.getAll('terms') as string[] })}
    >
      <div className="grid gap-2">
        {connection.analysis?.terms.map((term) => (
          <Field key={term.term} inline label={term.term} hint={describe(term)}>
            <Checkbox name="terms" value={term.term} />
          </Field>
        ))}
      </div>
    </ConfirmDialog>
  );
}
