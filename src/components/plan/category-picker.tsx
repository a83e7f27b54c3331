import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { PickDialog } from '@/components/shared/pick-dialog';
import { useSettled } from '@/components/shared/use-settled';
import { useProject } from '@/components/shell/use-project';
import type { OpenCategory } from '@/server/planning/list-open-categories';

interface CategoryPickerProps {
  title: string;
  level: number;
  /** The one that makes no sense as an answer. */
  exceptId?: number;
  /** What to list until the server answers. */
  known?: OpenCategory[];
  onPick: (category: OpenCategory) => void;
  onClose: () => void;
}

/** Finds one of a level's approved categories, of which there may be thousands. */
export function CategoryPicker({ title, level, exceptId, known, onPick, onClose }: CategoryPickerProps): ReactNode {
  const [text, setText] = useState('');
  const asked = useSettled(text.trim(), 80);
  const query = useQuery(
    useTRPC().plan.categories.queryOptions(
      { projectId: useProject().id, level, text: asked },
      { placeholderData: keepPreviousData, initialData: asked ? undefined : known, gcTime: 0 },
    ),
  );
  const entries = (query.data ?? [])
    .filter(({ id }) => id !== exceptId)
    .map((category) => ({
      key: String(category.id),
      group: category.branch || 'Level 1',
      label: category.name,
      note: category.waiting > 0 ? `${category.waiting} to decide` : null,
      isStale: asked !== text.trim() || query.isPlaceholderData,
      pick: () => onPick(category),
    }));
  const isEmpty = query.isSuccess && entries.length === 0;
  return (
    <PickDialog
      title={title}
      placeholder={`${title}…`}
      text={text}
      entries={entries}
      status={query.error?.message ?? (isEmpty ? `No other approved category at level ${level} was found.` : undefined)}
      onType={setText}
      onClose={onClose}
    />
  );
}
