'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { Choice, optionsOfRows } from '@/components/shared/choice';
import { useProject } from '@/components/shell/use-project';

interface CategoryChoiceProps {
  value: number | null;
  onChange: (categoryId: number | null) => void;
}

export function CategoryChoice({ value, onChange }: CategoryChoiceProps): ReactNode {
  const { data = [] } = useQuery(
    useTRPC().articles.categories.queryOptions({ projectId: useProject().id }, { meta: { live: false } }),
  );
  if (data.length === 0) return null;

  return (
    <span className="flex max-w-44">
      <Choice label="Category" all="All categories" {...optionsOfRows(data)} value={value} onChange={onChange} />
    </span>
  );
}
