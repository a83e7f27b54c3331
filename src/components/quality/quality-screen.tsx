'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useQueryState, useQueryStates } from 'nuqs';
import { parseAsStringLiteral } from 'nuqs/server';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { Choice } from '@/components/shared/choice';
import { LanguageChoice } from '@/components/shared/language-choice';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useProject } from '@/components/shell/use-project';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '@/components/ui/tabs';
import { unique } from '@/domain/collections';
import { QUALITY_PERIOD_NAMES, QUALITY_PERIODS } from '@/domain/qa/quality-filter';
import { QUALITY_FILTERS } from './address';
import { JudgeForm } from './judge-form';
import { Results } from './results';

const TAB = parseAsStringLiteral(['results', 'judge']).withDefault('results');

export function QualityScreen(): ReactNode {
  const project = useProject();
  const trpc = useTRPC();
  const [tab, setTab] = useQueryState('tab', TAB);
  const [filters, setFilters] = useQueryStates(QUALITY_FILTERS, { history: 'push' });
  const statistics = useQuery(
    trpc.quality.statistics.queryOptions(
      { projectId: project.id, ...filters },
      { placeholderData: keepPreviousData, enabled: tab === 'results' },
    ),
  );
  const judge = useQuery(trpc.quality.judge.queryOptions({ projectId: project.id }));
  const models = unique([...(statistics.data?.verdicts ?? []), filters].flatMap(({ model }) => model ?? []));

  return (
    <>
      <PageHeader title="Quality" description="How texts fare in QA, and what holds them back." />
      <Tabs value={tab} onValueChange={(value) => void setTab(TAB.parse(value))}>
        <TabsList>
          <TabsTrigger value="results">Results</TabsTrigger>
          <TabsTrigger value="judge">Model judge</TabsTrigger>
        </TabsList>
        <TabsContent value="results">
          <div className="flex flex-wrap gap-2">
            <Choice
              label="Period"
              value={filters.period}
              options={QUALITY_PERIOD_NAMES}
              nameOf={(name) => QUALITY_PERIODS[name].label}
              onChange={(period) => void setFilters({ period })}
            />
            <LanguageChoice value={filters.language} onChange={(language) => void setFilters({ language })} />
            <Choice
              label="Model"
              all="All writers"
              value={filters.model}
              options={models.toSorted()}
              nameOf={(name) => name}
              onChange={(model) => void setFilters({ model })}
            />
          </div>
          <QueryBoundary query={statistics}>{(data) => <Results statistics={data} {...filters} />}</QueryBoundary>
        </TabsContent>
        <TabsContent value="judge">
          <QueryBoundary query={judge}>{(saved) => <JudgeForm saved={saved} />}</QueryBoundary>
        </TabsContent>
      </Tabs>
    </>
  );
}
