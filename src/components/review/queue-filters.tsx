'use client';

import { useQuery } from '@tanstack/react-query';
import type { inferParserType } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { CategoryChoice } from '@/components/articles/category-choice';
import { Choice } from '@/components/shared/choice';
import { LanguageChoice } from '@/components/shared/language-choice';
import { useProject } from '@/components/shell/use-project';
import { CHECK_LABELS } from '@/domain/qa/report';
import { CHECKS, type QUEUE_FILTERS, REASON_NAMES, STAGES } from './address';
import { REASONS } from './labels';

type Filters = inferParserType<typeof QUEUE_FILTERS>;

interface QueueFiltersProps {
  filters: Filters;
  onChange: (changes: Partial<Filters>) => void;
}

export function QueueFilters({ filters, onChange }: QueueFiltersProps): ReactNode {
  const project = useProject();
  const { data: people = [] } = useQuery(
    useTRPC().review.people.queryOptions({ projectId: project.id }, { meta: { live: false } }),
  );
  const assignees = new Map([
    ['me', 'Assigned to me'],
    ['nobody', 'Unassigned'],
    ...people.map(({ id, name }) => [id, name] as const),
  ]);
  return (
    <div className="flex flex-wrap gap-2">
      <LanguageChoice value={filters.language} onChange={(language) => onChange({ language })} />
      <Choice
        label="Stage"
        all="All stages"
        value={filters.stage}
        options={STAGES}
        nameOf={(stage) => (stage === 'source' ? 'Source texts' : 'Translations')}
        onChange={(stage) => onChange({ stage })}
      />
      <CategoryChoice value={filters.category} onChange={(category) => onChange({ category })} />
      <Choice
        label="Finding"
        all="Any finding"
        value={filters.finding}
        options={CHECKS}
        nameOf={(check) => CHECK_LABELS[check]}
        onChange={(finding) => onChange({ finding })}
      />
      <Choice
        label="Why it waits"
        all="Any reason"
        value={filters.reason}
        options={REASON_NAMES}
        nameOf={(reason) => REASONS[reason][0]}
        onChange={(reason) => onChange({ reason })}
      />
      <Choice
        label="Assignee"
        all="Anyone"
        value={filters.assignee}
        options={[...assignees.keys()]}
        nameOf={(id) => assignees.get(id)!}
        onChange={(assignee) => onChange({ assignee })}
      />
    </div>
  );
}
