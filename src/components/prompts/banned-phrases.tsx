'use client';

import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { useTRPC } from '@/components/api/trpc';
import { withFields } from '@/components/shared/form-fields';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { Editable } from '@/components/shell/allowed';
import { Button } from '@/components/ui/button';
import { Textarea } from '@/components/ui/textarea';
import { DEFAULT_BANNED_PHRASES } from '@/domain/writing/default-prompts';

const DEFAULT_TEXT = DEFAULT_BANNED_PHRASES.join('\n');

export function BannedPhrases({ projectId }: { projectId: number }): ReactNode {
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const [typed, setTyped] = useState<string>();
  const phrases = useQuery(trpc.writing.bannedPhrases.queryOptions({ projectId }));
  const save = useMutation(
    trpc.writing.saveBannedPhrases.mutationOptions({
      async onSuccess() {
        await queryClient.invalidateQueries(trpc.writing.bannedPhrases.queryFilter({ projectId }));
        setTyped(undefined);
        toast.success('The banned phrases are saved.');
      },
    }),
  );
  return (
    <Section
      title="Banned phrases"
      description="One a line. The model is told not to write them, and QA looks for them in what it wrote."
    >
      <QueryBoundary query={phrases}>
        {(saved) => {
          const text = typed ?? saved.join('\n');
          return (
            <Editable to="settings:edit">
              <form
                className="grid max-w-xl gap-3"
                onSubmit={withFields(() => save.mutate({ projectId, phrases: text === DEFAULT_TEXT ? null : text }))}
              >
                <Textarea
                  aria-label="Banned phrases"
                  className="h-44"
                  value={text}
                  onChange={(event) => setTyped(event.target.value)}
                />
                <div className="flex flex-wrap gap-2">
                  <Button type="submit" disabled={typed === undefined || save.isPending}>
                    Save phrases
                  </Button>
                  <Button
                    type="button"
                    variant="outline"
                    disabled={text === DEFAULT_TEXT}
                    onClick={() => setTyped(DEFAULT_TEXT)}
                  >
                    Fill in the default list
                  </Button>
                </div>
              </form>
            </Editable>
          );
        }}
      </QueryBoundary>
    </Section>
  );
}
