'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { PageHeader } from '@/components/shared/page-header';
import { Button } from '@/components/ui/button';
import { Card, CardDescription, CardFooter, CardHeader, CardTitle } from '@/components/ui/card';
import { Checkbox } from '@/components/ui/checkbox';
import { Input } from '@/components/ui/input';
import { Textarea } from '@/components/ui/textarea';
import { languagesOf, useDraft } from './draft';
import { LanguagePicker } from './language-picker';

export function NewProjectScreen(): ReactNode {
  const trpc = useTRPC();
  const router = useRouter();
  const { draft, change, forget } = useDraft();
  const hasRealModel = useQuery(trpc.projects.hasRealModel.queryOptions()).data;
  const create = useMutation(
    trpc.projects.create.mutationOptions({
      onSuccess: ({ path }, { usesDemoModel }) => router.push(`${path}/plan${usesDemoModel ? '' : '?new=true'}`),
      meta: { toast: false },
    }),
  );
  const isBusy = create.isPending || create.isSuccess;
  // On leaving, so that the form does not empty itself while the plan loads.
  const leave = useEffectEvent(forget);
  useEffect(() => (create.isSuccess ? () => leave() : undefined), [create.isSuccess]);

  return (
    <form
      className="mx-auto grid w-full max-w-2xl gap-5 md:pt-6"
      onSubmit={(event) => {
        event.preventDefault();
        const usesDemoModel = event.nativeEvent.submitter?.getAttribute('value') === 'demo';
        // From the fields, which also hold what was typed before the page's script had loaded.
        const fields = new FormData(event.currentTarget);
        create.mutate({
          topic: textOf(fields, 'topic'),
          brief: textOf(fields, 'brief'),
          languages: languagesOf(draft),
          usesDemoModel,
          writesWithoutSources: fields.has(usesDemoModel ? 'demoUnsourced' : 'unsourced'),
        });
      }}
    >
      <PageHeader
        title="What is your site about?"
        description="Forge proposes categories, then titles, then articles. You approve each step before the next begins."
      />
      <Field label="Topic">
        <Input
          className="h-9"
          placeholder="Home heating"
          required
          name="topic"
          defaultValue={draft.topic}
          onChange={({ target }) => change({ topic: target.value })}
        />
      </Field>
      <Field
        label="Brief (optional)"
        hint="Who reads the site, what it is for, and what to leave out. The model sees this with every request."
      >
        <Textarea name="brief" defaultValue={draft.brief} onChange={({ target }) => change({ brief: target.value })} />
      </Field>
      <LanguagePicker draft={draft} change={change} />
      <ErrorAlert error={create.error} />
      <div className="grid gap-3 sm:grid-cols-2">
        <Way
          title="Your own model"
          unsourced={<Checkbox name="unsourced" />}
          description={
            hasRealModel
              ? 'A provider is connected. You see an estimate before anything is spent.'
              : 'OpenAI, Anthropic, Google, or any OpenAI-compatible server such as Ollama.'
          }
        >
          {hasRealModel ? (
            <Button disabled={isBusy}>Create the project</Button>
          ) : (
            <Button asChild variant="outline">
              <Link href="/providers?next=/new">Connect a provider</Link>
            </Button>
          )}
        </Way>
        <Way
          title="The demo model"
          unsourced={<Checkbox name="demoUnsourced" defaultChecked />}
          description="Free and offline. It writes placeholder text, so that you can see every step work."
        >
          <Button value="demo" variant={hasRealModel ? 'outline' : 'default'} disabled={isBusy}>
            Try the demo model
          </Button>
        </Way>
      </div>
    </form>
  );
}

interface WayProps {
  title: string;
  description: string;
  /** Its checkbox for writing without sources. */
  unsourced: ReactElement;
  children: ReactNode;
}

function Way({ title, description, unsourced, children }: WayProps): ReactNode {
  return (
    <Card className="justify-between">
      <CardHeader>
        <CardTitle>{title}</CardTitle>
        <CardDescription>{description}</CardDescription>
        <Field
          inline
          className="mt-2"
          label="Write without sources"
          hint="Otherwise drafts wait until you accept knowledge."
        >
          {unsourced}
        </Field>
      </CardHeader>
      <CardFooter>{children}</CardFooter>
    </Card>
  );
}
