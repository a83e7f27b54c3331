import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Server } from 'lucide-react';
import { useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { Choice } from '@/components/shared/choice';
import { EmptyState } from '@/components/shared/empty-state';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { Badge } from '@/components/ui/badge';
import { Card } from '@/components/ui/card';
import { describeBytes, SPAN_NAMES, SPANS } from '@/domain/machines';
import { SPAN } from './address';
import { HealthChart, percent } from './health-chart';

type Sample = Outputs['system']['status']['machines'][0];

function factsOf({ cpuShare, memoryUsed, memoryTotal, diskUsed, diskTotal }: Sample): string {
  return [
    `CPU ${percent(cpuShare)}`,
    `${describeBytes(memoryUsed)} of ${describeBytes(memoryTotal)} memory`,
    `${describeBytes(diskTotal - diskUsed)} of disk free`,
  ].join(' · ');
}

export function Machines({ live }: { live: Sample[] }): ReactNode {
  const [span, setSpan] = useQueryState('span', SPAN);
  const history = useQuery(
    useTRPC().system.history.queryOptions(
      { span },
      { refetchInterval: 30_000, meta: { live: false }, placeholderData: keepPreviousData },
    ),
  );
  return (
    <Section
      title="Machines"
      description="Each machine with a worker is sampled once a minute. Samples are kept for 7 days."
      actions={
        <Choice
          label="Period"
          value={span}
          options={SPAN_NAMES}
          nameOf={(name) => SPANS[name].label}
          onChange={(chosen) => void setSpan(chosen)}
        />
      }
    >
      <QueryBoundary query={history}>
        {(machines) =>
          machines.length === 0 ? (
            <EmptyState icon={Server} title="No samples" description="No worker has run in this period." />
          ) : (
            machines.map(({ host, points }) => {
              const now = live.find((sample) => sample.host === host);
              return (
                <Card key={host} className="px-4">
                  <div className="flex flex-wrap items-center justify-between gap-x-4">
                    <h3 className="font-medium wrap-anywhere">{host}</h3>
                    {now ? (
                      <p className="text-muted-foreground">{factsOf(now)}</p>
                    ) : (
                      <Badge variant="secondary">No worker now</Badge>
                    )}
                  </div>
                  <div className="grid gap-4 md:grid-cols-[3fr_2fr]">
                    <HealthChart
                      label={`Use of ${host}`}
                      points={points}
                      withDay={span === 'week'}
                      series={{ cpu: 'CPU', memory: 'Memory', disk: 'Disk' }}
                    />
                    <HealthChart
                      label={`Worker memory on ${host}`}
                      points={points}
                      withDay={span === 'week'}
                      series={{ workerMemory: 'Memory of the largest worker' }}
                    />
                  </div>
                </Card>
              );
            })
          )
        }
      </QueryBoundary>
    </Section>
  );
}
