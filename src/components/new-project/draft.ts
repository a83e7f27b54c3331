import { useSyncExternalStore } from 'react';
import { DEFAULT_LANGUAGE_CODES } from '@/domain/languages';

export interface Draft {
  topic: string;
  brief: string;
  source: string;
  targets: readonly string[];
  /** Further language codes, as typed. */
  others: string;
}

const KEY = 'forge-new-project';
const BLANK: Draft = { topic: '', brief: '', source: 'en', targets: DEFAULT_LANGUAGE_CODES, others: '' };
const listeners = new Set<() => void>();

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  return () => listeners.delete(notify);
}

/** The form's state. It lives in the tab's storage, so that it is still there after a visit to the providers. */
export function useDraft(): [Draft, change: (changes: Partial<Draft>) => void] {
  const stored = useSyncExternalStore(
    subscribe,
    () => sessionStorage.getItem(KEY),
    () => null,
  );
  const draft = stored ? (JSON.parse(stored) as Draft) : BLANK;
  return [
    draft,
    (changes) => {
      sessionStorage.setItem(KEY, JSON.stringify({ ...draft, ...changes }));
      for (const notify of listeners) notify();
    },
  ];
}

export function forgetDraft(): void {
  sessionStorage.removeItem(KEY);
}

/** The source first. */
export function languagesOf({ source, targets, others }: Draft): string[] {
  return [...new Set([source, ...targets, ...others.split(/[\s,;]+/).filter(Boolean)])];
}
