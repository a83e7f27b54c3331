'use client';

import { useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { useSettled } from '@/components/shared/use-settled';
import { Input } from '@/components/ui/input';

const TYPING_PAUSE_MS = 200;

/** The search in the address, once typing has paused. */
export function useSettledQuery(): string | null {
  return useSettled(useQueryState('query')[0], TYPING_PAUSE_MS);
}

export function SearchBox({ className }: { className?: string }): ReactNode {
  const [query, setQuery] = useQueryState('query');
  return (
    <Input
      type="search"
      aria-label="Search the library"
      placeholder="Search words, “a phrase”, -without"
      maxLength={300}
      className={className}
      value={query ?? ''}
      onChange={({ target }) => void setQuery(target.value || null)}
    />
  );
}
