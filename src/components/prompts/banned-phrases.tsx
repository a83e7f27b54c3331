'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC, useTRPCClient } from '@/components/api/trpc';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { SettingsForm } from '@/components/shared/settings-form';
import { useEdits } from '@/components/shared/use-edits';
import { Button } from '@/components/ui/button';
import { Textarea } from '@/components/ui/textarea';
import { DEFAULT_BANNED_PHRASES } from '@/domain/writing/default-prompts';

const DEFAULT_TEXT = DEFAULT_BANNED_PHRASES.join('\n');

export function BannedPhrases({ projectId }: { projectId: number }): ReactNode {
  const phrases = useQuery(useTRPC().writing.bannedPhrases.queryOptions({ projectId }));
  return (
    <Section
      title="Banned phrases"
      description="One a line. The model is told not to write them, and QA looks for them in what it wrote."
    >
      <QueryBoundary query={phrases}>{(saved) => <PhraseForm projectId={projectId} saved={saved} />}</QueryBoundary>
    </Section>
  );
}

function PhraseForm({ projectId, saved }: { projectId: number; saved: readonly string[] }): ReactNode {
  const { writing } = useTRPCClient();
  const edits = useEdits({
    name: 'phrases',
    saved: { text: saved.join('\n') },
    send: (_, { text }) =>
      writing.saveBannedPhrases.mutate({ projectId, phrases: text === DEFAULT_TEXT ? null : text }),
    done: 'The banned phrases are saved.',
  });
  const fillIn = (
    <Button
      type="button"
      variant="outline"
      disabled={edits.shown.text === DEFAULT_TEXT}
      onClick={() => edits.change({ text: DEFAULT_TEXT })}
    >
      Fill in the default list
    </Button>
  );
  return (
    <SettingsForm edits={edits} saveLabel="Save phrases" actions={fillIn} className="gap-3">
      <Textarea aria-label="Banned phrases" className="h-44" {...edits.text('text')} />
    </SettingsForm>
  );
}
