'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { Choice } from '@/components/shared/choice';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Stat, StatRow } from '@/components/shared/stat';
import { useProject } from '@/components/shell/use-project';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '@/components/ui/tabs';
import { counted, dollars } from '@/domain/format';
import { describeCost } from '@/domain/models/money';
import { SPENDING_GROUPS, SPENDING_PERIODS, type SpendingGroup, type SpendingPeriod } from '@/domain/models/spending';
import type { SpendingReport } from '@/server/status/spending-report';
import { SPENDING_ADDRESS } from './address';
import { Budgets } from './budgets';
import { SpendingTable } from './spending-table';

const PERIOD_LABELS: Record<SpendingPeriod, string> = { day: 'Today', month: 'This month', all: 'All time' };

export function SpendingScreen(): ReactNode {
  const project = useProject();
  const [view, setView] = useQueryStates(SPENDING_ADDRESS);
  const report = useQuery(
    useTRPC().spending.report.queryOptions({ projectId: project.id, ...view }, { placeholderData: keepPreviousData }),
  );
  return (
    <>
      <PageHeader title="Spending" description="What every model call has used, discarded replies included.">
        <Choice
          label="Period"
          value={view.period}
          options={SPENDING_PERIODS}
          nameOf={(period) => PERIOD_LABELS[period]}
          onChange={(period) => void setView({ period })}
        />
      </PageHeader>
      <QueryBoundary query={report}>
        {(data) => (
          <>
            <Totals {...data} />
            <Budgets {...data} />
            <Tabs value={view.group} onValueChange={(group) => void setView({ group: group as SpendingGroup })}>
              <TabsList>
                {SPENDING_GROUPS.map((group) => (
                  <TabsTrigger key={group} value={group}>
                    By {group}
                  </TabsTrigger>
                ))}
              </TabsList>
              <TabsContent value={view.group}>
                <SpendingTable {...data} />
              </TabsContent>
            </Tabs>
          </>
        )}
      </QueryBoundary>
    </>
  );
}

function Totals({ total, discarded, inBatches }: SpendingReport): ReactNode {
  const isUnpriced = total.unpricedTokens > 0;
  const cachedShare = Math.round((100 * total.cachedTokens) / Math.max(total.inputTokens, 1));
  return (
    <StatRow>
      <Stat
        label="Cost"
        value={isUnpriced && total.cost === 0 ? 'Unknown' : dollars(total.cost)}
        hint={isUnpriced && `${counted(total.unpricedTokens, 'token')} had no price`}
      />
      <Stat
        label="Tokens"
        value={total.inputTokens + total.outputTokens}
        hint={`${cachedShare}% of input was cached`}
      />
      <Stat
        label="Calls"
        value={total.calls}
        hint={inBatches > 0 && `${inBatches.toLocaleString('en')} more are out in batches`}
      />
      <Stat label="Discarded calls" value={discarded.calls} hint={describeCost(discarded)} />
    </StatRow>
  );
}
