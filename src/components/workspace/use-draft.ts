'use client';

import { useKept } from '@/components/shared/use-kept';

/** What a person has typed into one revision and not saved. */
export interface Draft {
  revisionId: number;
  texts: Record<string, string>;
  order?: string[];
}

export function useDraft(pageId: number): [Draft | undefined, (draft: Draft | undefined) => void] {
  const [draft, change] = useKept<Draft>(['draft', pageId], 'browser');
  return [
    draft,
    (next) => change(() => (next && (next.order || Object.keys(next.texts).length > 0) ? next : undefined)),
  ];
}
