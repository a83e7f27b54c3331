'use client';

import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { type Outputs, useTRPC, useTRPCClient } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { Field } from '@/components/shared/field';
import { PlainTable } from '@/components/shared/plain-table';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { SearchedList, useListing } from '@/components/shared/searched-list';
import { Section } from '@/components/shared/section';
import { SettingsForm } from '@/components/shared/settings-form';
import { useEdits } from '@/components/shared/use-edits';
import { Allowed, Editable } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { NativeSelect } from '@/components/ui/native-select';
import { TableCell, TableRow } from '@/components/ui/table';
import { counted } from '@/domain/format';
import { WAVES } from '@/domain/waves/waves';

function WaveStarts({ starts, waiting }: Outputs['publishing']['calendar']): ReactNode {
  const { publishing } = useTRPCClient();
  const projectId = useProject().id;
  const edits = useEdits({
    name: 'waves',
    saved: Object.fromEntries(WAVES.map((wave) => [wave, starts[wave] ?? ''])),
    send: (_, days) =>
      publishing.saveWaveStarts.mutate({
        projectId,
        starts: Object.fromEntries(Object.entries(days).filter(([, day]) => day)),
      }),
    done: 'The first days are saved.',
  });
  return (
    <SettingsForm
      edits={edits}
      permission="site:publish"
      saveLabel="Save days"
      className="max-w-4xl grid-cols-2 gap-3 sm:grid-cols-3 lg:grid-cols-5"
    >
      {WAVES.map((wave) => (
        <Field key={wave} label={`Wave ${wave}`} hint={`${counted(waiting[wave] ?? 0, 'page')} waiting`}>
          <Input type="date" max="9999-12-31" {...edits.text(String(wave))} />
        </Field>
      ))}
    </SettingsForm>
  );
}

export function Waves(): ReactNode {
  const { publishing } = useTRPC();
  const listing = useListing();
  const { projectId } = listing;
  const query = useQuery(publishing.toCome.queryOptions(listing, { placeholderData: keepPreviousData }));
  const calendar = useQuery(publishing.calendar.queryOptions({ projectId }));
  const assign = useMutation(publishing.assignWave.mutationOptions());
  const spread = useMutation(
    publishing.spreadWaves.mutationOptions({
      onSuccess: () => toast.success('The articles are spread over the waves.'),
    }),
  );
  const spreadButton = (
    <Allowed to="site:publish">
      <Button variant="outline" disabled={spread.isPending} onClick={() => spread.mutate({ projectId })}>
        Spread by priority
      </Button>
    </Allowed>
  );
  return (
    <>
      <Section
        title="First days"
        description="A wave is a group of articles that go live from its first day, once approved. Without a day they need not wait, and the lower wave goes first."
      >
        <QueryBoundary query={calendar}>{(days) => <WaveStarts {...days} />}</QueryBoundary>
      </Section>
      <Section
        title="Articles to come"
        description="Spreading cuts them into five equal waves, highest priority first. A wave chosen by hand stays."
      >
        <SearchedList
          query={query}
          tools={spreadButton}
          empty={
            <EmptyState
              title="No article is to come"
              description="Approved titles appear here until all their pages are live."
            />
          }
        >
          {(articles) => (
            <PlainTable label="Articles to come" columns={['Title', 'Priority', 'Wave']}>
              {articles.map(({ masterId, title, priority, wave, byHand }) => (
                <TableRow key={masterId}>
                  <TableCell className="min-w-48">{title}</TableCell>
                  <TableCell className="tabular-nums">{priority}</TableCell>
                  <TableCell className="w-52 min-w-44">
                    <Editable to="site:publish">
                      <NativeSelect
                        aria-label={`Wave of ${title}`}
                        value={byHand ? wave : ''}
                        onChange={({ target }) =>
                          assign.mutate({
                            projectId,
                            masterIds: [masterId],
                            wave: WAVES.find((one) => String(one) === target.value) ?? null,
                          })
                        }
                      >
                        <option value="">{byHand ? 'By priority' : `Wave ${wave}, by priority`}</option>
                        {WAVES.map((one) => (
                          <option key={one} value={one}>
                            Wave {one}
                          </option>
                        ))}
                      </NativeSelect>
                    </Editable>
                  </TableCell>
                </TableRow>
              ))}
            </PlainTable>
          )}
        </SearchedList>
      </Section>
    </>
  );
}
