'use client';

import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { useTRPC } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { Field } from '@/components/shared/field';
import { textOf, withFields } from '@/components/shared/form-fields';
import { PlainTable } from '@/components/shared/plain-table';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { SearchedList, useListing } from '@/components/shared/searched-list';
import { Section } from '@/components/shared/section';
import { Allowed, Editable } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { NativeSelect } from '@/components/ui/native-select';
import { TableCell, TableRow } from '@/components/ui/table';
import { counted } from '@/domain/format';
import { WAVES } from '@/domain/waves/waves';

function WaveStarts(): ReactNode {
  const { publishing } = useTRPC();
  const projectId = useProject().id;
  const query = useQuery(publishing.calendar.queryOptions({ projectId }));
  const save = useMutation(
    publishing.saveWaveStarts.mutationOptions({ onSuccess: () => toast.success('The first days are saved.') }),
  );
  const submit = withFields((fields) => {
    const days = WAVES.map((wave) => [wave, textOf(fields, String(wave))] as const).filter(([, day]) => day);
    save.mutate({ projectId, starts: Object.fromEntries(days) });
  });
  return (
    <Section
      title="First days"
      description="A wave is a group of articles that go live from its first day, once approved. Without a day they need not wait, and the lower wave goes first."
    >
      <QueryBoundary query={query}>
        {({ starts, waiting }) => (
          <form className="flex flex-wrap items-center gap-3" onSubmit={submit}>
            <Editable to="site:publish">
              {WAVES.map((wave) => (
                <Field key={wave} label={`Wave ${wave}`} hint={`${counted(waiting[wave] ?? 0, 'page')} waiting`}>
                  <Input type="date" name={String(wave)} defaultValue={starts[wave]} />
                </Field>
              ))}
            </Editable>
            <Allowed to="site:publish">
              <Button type="submit" disabled={save.isPending}>
                Save days
              </Button>
            </Allowed>
          </form>
        )}
      </QueryBoundary>
    </Section>
  );
}

export function Waves(): ReactNode {
  const { publishing } = useTRPC();
  const listing = useListing();
  const { projectId } = listing;
  const query = useQuery(publishing.toCome.queryOptions(listing, { placeholderData: keepPreviousData }));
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
      <WaveStarts />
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
                  <TableCell>{title}</TableCell>
                  <TableCell className="tabular-nums">{priority}</TableCell>
                  <TableCell className="w-52">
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
