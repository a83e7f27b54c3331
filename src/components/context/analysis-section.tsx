'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { Field } from '@/components/shared/field';
import { textOf, withFields } from '@/components/shared/form-fields';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { Editable } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { ProposalForm } from './proposal-form';

const POLL_MS = 1000;

export function AnalysisSection(): ReactNode {
  const projectId = useProject().id;
  const { engines } = useTRPC();
  const query = useQuery(
    engines.analysis.queryOptions(
      { projectId },
      { refetchInterval: ({ state }) => (state.data?.isWorking ? POLL_MS : false) },
    ),
  );
  const analyse = useMutation(engines.analyse.mutationOptions());

  return (
    <Editable to="settings:edit">
      <Section
        title="Your website"
        description="Forge reads up to eight of its pages, and asks the model for a brief and glossary terms, in a request of about 6,000 tokens. Nothing changes until you accept them."
      >
        <QueryBoundary query={query}>
          {({ url, proposal, isWorking, message }) => (
            <div className="grid max-w-2xl gap-4">
              <form
                className="flex items-end gap-2"
                onSubmit={withFields((fields) => analyse.mutate({ projectId, url: textOf(fields, 'url') }))}
              >
                <Field label="Address" className="grow">
                  <Input name="url" defaultValue={url} placeholder="https://example.com" required />
                </Field>
                <Button type="submit" variant="outline" disabled={analyse.isPending}>
                  Analyse
                </Button>
              </form>
              {(message || isWorking) && (
                <Alert variant={message ? 'warning' : 'default'}>{message ?? 'Reading the site…'}</Alert>
              )}
              {proposal && <ProposalForm key={proposal.brief} proposal={proposal} />}
            </div>
          )}
        </QueryBoundary>
      </Section>
    </Editable>
  );
}
