'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { useSettled } from '@/components/shared/use-settled';
import { counted } from '@/domain/format';
import type { PromptStage } from '@/domain/writing/stages';

const TYPING_PAUSE_MS = 300;

interface RequestPreviewProps {
  projectId: number;
  stage: PromptStage;
  /** Unsaved typing. */
  body?: string;
}

export function RequestPreview({ projectId, stage, body }: RequestPreviewProps): ReactNode {
  const settled = useSettled(body, TYPING_PAUSE_MS);
  const preview = useQuery(
    useTRPC().writing.preview.queryOptions(
      { projectId, stage, body: settled },
      { placeholderData: keepPreviousData, meta: { live: false } },
    ),
  );
  return (
    <Section title="The exact request">
      <QueryBoundary query={preview}>
        {({ subject, system, user, schema, inputTokens, outputTokens, temperature }) => (
          <>
            <p className="-mt-2 text-muted-foreground">
              For {subject === null ? 'a sample, until the project has its own' : `“${subject}”`}. About{' '}
              {counted(inputTokens, 'token')} in and {outputTokens.toLocaleString('en')} out
              {temperature !== undefined && `, at temperature ${temperature} if the model accepts one`}.
            </p>
            <Message name="System message" text={system} />
            <Message name="User message" text={user} />
            <Message name="Reply schema" text={schema} />
          </>
        )}
      </QueryBoundary>
    </Section>
  );
}

function Message({ name, text }: { name: string; text: string }): ReactNode {
  return (
    <div className="grid gap-1">
      <h3 className="text-xs font-medium text-muted-foreground">{name}</h3>
      <section
        aria-label={name}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
        tabIndex={0}
        className="max-h-72 overflow-y-auto rounded-lg border bg-muted p-3 font-mono text-xs leading-relaxed wrap-anywhere whitespace-pre-wrap"
      >
        {text}
      </section>
    </div>
  );
}
