'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { useTRPC } from '@/components/api/trpc';
import { Field } from '@/components/shared/field';
import { textOf, withFields } from '@/components/shared/form-fields';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { Allowed, Editable } from '@/components/shell/allowed';
import { useMarkets, useProject } from '@/components/shell/use-project';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { Input } from '@/components/ui/input';
import { languageName } from '@/domain/languages';

export function DeeplSection(): ReactNode {
  const { id: projectId } = useProject();
  const { engines } = useTRPC();
  const query = useQuery(engines.deepl.queryOptions({ projectId }));
  const save = useMutation(
    engines.saveDeepl.mutationOptions({ onSuccess: () => toast.success('DeepL’s settings are saved.') }),
  );
  const disconnect = useMutation(engines.disconnectDeepl.mutationOptions());
  const targets = useMarkets().map(({ code }) => code);

  return (
    <Section
      title="DeepL"
      description="Plain translation in place of the model, for the languages that you tick. It adapts no currency or example, and each character counts against the budget as one token of deepl:translate."
    >
      <QueryBoundary query={query}>
        {({ hasKey, languages: chosen, withGlossary, sync }) => (
          <form
            key={`${hasKey} ${chosen.join()}`}
            className="grid max-w-2xl gap-4"
            onSubmit={withFields((fields) =>
              save.mutate({
                projectId,
                key: textOf(fields, 'key'),
                languages: targets.filter((code) => fields.has(code)),
              }),
            )}
          >
            <Allowed to="connections:manage">
              <Field
                label="API key"
                hint={hasKey ? 'A key is saved. Leave this empty to keep it.' : 'It is stored encrypted.'}
              >
                <Input name="key" type="password" autoComplete="off" required={!hasKey} />
              </Field>
            </Allowed>
            <Editable to="connections:manage">
              <fieldset className="grid grid-cols-2 gap-2 sm:grid-cols-4">
                <legend className="mb-2 font-medium">Translated by DeepL</legend>
                {targets.map((code) => (
                  <Field
                    key={code}
                    inline
                    label={languageName(code)}
                    hint={withGlossary.includes(code) ? 'With glossary' : undefined}
                  >
                    <Checkbox name={code} defaultChecked={chosen.includes(code)} />
                  </Field>
                ))}
              </fieldset>
            </Editable>
            {hasKey && (sync.message || sync.isWorking) && (
              <Alert variant={sync.message ? 'warning' : 'default'}>
                {sync.message ?? 'Sending the glossary to DeepL…'}
              </Alert>
            )}
            <Allowed to="connections:manage">
              <div className="flex gap-2">
                <Button type="submit" disabled={save.isPending}>
                  Save
                </Button>
                {hasKey && (
                  <Button type="button" variant="outline" onClick={() => disconnect.mutate({ projectId })}>
                    Remove the key
                  </Button>
                )}
              </div>
            </Allowed>
          </form>
        )}
      </QueryBoundary>
    </Section>
  );
}
