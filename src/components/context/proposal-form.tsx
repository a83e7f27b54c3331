'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { useTRPC } from '@/components/api/trpc';
import { Field } from '@/components/shared/field';
import { textOf, withFields } from '@/components/shared/form-fields';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { Textarea } from '@/components/ui/textarea';
import type { Proposal } from '@/domain/context/analysis';
import { counted } from '@/domain/format';

export function ProposalForm({ proposal }: { proposal: Proposal }): ReactNode {
  const { id: projectId, brief: current } = useProject();
  const settle = useMutation(useTRPC().engines.settleProposal.mutationOptions());

  function accept(fields: FormData): void {
    const brief = fields.has('takesBrief') ? textOf(fields, 'brief') : undefined;
    const terms = fields.getAll('term') as string[];
    settle.mutate({ projectId, brief, terms }, { onSuccess: () => toast.success('Your choices are saved.') });
  }

  return (
    <form className="grid gap-4 rounded-lg border p-4" onSubmit={withFields(accept)}>
      <Field label="Proposed brief" hint={`Written by the model from ${counted(proposal.pages.length, 'page')}.`}>
        <Textarea name="brief" rows={7} defaultValue={proposal.brief} />
      </Field>
      <Field
        inline
        label={current ? 'Replace the project’s brief' : 'Use it as the project’s brief'}
        hint={current && `Now: ${current}`}
      >
        <Checkbox name="takesBrief" defaultChecked={!current} />
      </Field>
      {proposal.terms.length > 0 && (
        <fieldset className="grid gap-2 sm:grid-cols-2">
          <legend className="mb-2 font-medium">Add to the glossary</legend>
          {proposal.terms.map(({ term, note, doNotTranslate }) => (
            <Field key={term} inline label={doNotTranslate ? `${term} (not translated)` : term} hint={note}>
              <Checkbox name="term" value={term} defaultChecked />
            </Field>
          ))}
        </fieldset>
      )}
      <div className="flex gap-2">
        <Button type="submit" disabled={settle.isPending}>
          Accept
        </Button>
        <Button type="button" variant="outline" onClick={() => settle.mutate({ projectId, terms: [] })}>
          Discard
        </Button>
      </div>
    </form>
  );
}
