'use client';

import { useMemo, useSyncExternalStore } from 'react';
import { toast } from 'sonner';

/** What a person has typed into one revision and not saved. */
export interface Draft {
  revisionId: number;
  texts: Record<string, string>;
  order?: string[];
}

/** Drafts that the browser refused to store. They last as long as this tab. */
const unstored = new Map<string, string | null>();
const listeners = new Set<() => void>();

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  window.addEventListener('storage', notify);
  return () => {
    listeners.delete(notify);
    window.removeEventListener('storage', notify);
  };
}

function write(key: string, draft: Draft | undefined): void {
  const json = draft && (draft.order || Object.keys(draft.texts).length > 0) ? JSON.stringify(draft) : null;
  try {
    if (json) localStorage.setItem(key, json);
    else localStorage.removeItem(key);
    unstored.delete(key);
  } catch {
    unstored.set(key, json);
    toast.warning('This browser has no room to keep unsaved text; save before you reload.', { id: 'no-room' });
  }
  for (const notify of listeners) notify();
}

/** A page's draft, kept in the browser at every keystroke so that it outlives a reload or a lost connection. */
export function useDraft(personId: string, pageId: number): [Draft | undefined, (draft: Draft | undefined) => void] {
  const key = `forge.draft.${personId}.${pageId}`;
  const json = useSyncExternalStore(
    subscribe,
    () => (unstored.has(key) ? unstored.get(key) : localStorage.getItem(key)),
    () => null,
  );
  return [useMemo(() => (json ? (JSON.parse(json) as Draft) : undefined), [json]), (draft) => write(key, draft)];
}
