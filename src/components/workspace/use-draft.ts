'use client';

import { useMemo } from 'react';
import { useKeptText } from '@/components/shared/use-kept-text';

/** What a person has typed into one revision and not saved. */
export interface Draft {
  revisionId: number;
  texts: Record<string, string>;
  order?: string[];
}

export function useDraft(personId: string, pageId: number): [Draft | undefined, (draft: Draft | undefined) => void] {
  const [json, setJson] = useKeptText(`draft.${personId}.${pageId}`);
  return [
    useMemo(() => (json ? (JSON.parse(json) as Draft) : undefined), [json]),
    (draft) => setJson(draft && (draft.order || Object.keys(draft.texts).length > 0) ? JSON.stringify(draft) : ''),
  ];
}
