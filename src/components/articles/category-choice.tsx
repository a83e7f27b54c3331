'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { Choice } from '@/components/shared/choice';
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
  const names = new Map(data.map(({ id, name, level }) => [String(id), '\u2003'.repeat(level - 1) + name]));
  return (
    <span className="flex max-w-44">
      <Choice
        label="Category"
        all="All categories"
        value={value === null ? null : String(value)}
        options={[...names.keys()]}
        nameOf={(id) => names.get(id)!}
        onChange={(id) => onChange(id === null ? null : Number(id))}
      />
    </span>
  );
}
