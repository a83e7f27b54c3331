'use client';

import type { ReactNode } from 'react';
import { useTopics } from '@/components/library/use-topics';
import { Choice, optionsOfRows } from '@/components/shared/choice';

/** An approved category or, as null, the whole project. */
export function TopicChoice({
  value,
  onChange,
}: {
  value: number | null;
  onChange: (categoryId: number | null) => void;
}): ReactNode {
  return (
    <Choice label="Topic" all="The whole project" {...optionsOfRows(useTopics())} value={value} onChange={onChange} />
  );
}
