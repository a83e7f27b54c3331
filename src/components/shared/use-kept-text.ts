'use client';

import { useSyncExternalStore } from 'react';
import { toast } from 'sonner';

/** Texts that the browser refused to store. They last as long as this tab. */
const unstored = new Map<string, string>();
const listeners = new Set<() => void>();

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  window.addEventListener('storage', notify);
  return () => {
    listeners.delete(notify);
    window.removeEventListener('storage', notify);
  };
}

function write(key: string, text: string): void {
  try {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
    toast.warning('This browser has no room to keep unsaved text; save before you reload.', { id: 'no-room' });
  }
  for (const notify of listeners) notify();
}

/** Text that is kept in the browser at every keystroke, so that it outlives a reload or a lost connection. */
export function useKeptText(name: string): [string, (text: string) => void] {
  const key = `forge.${name}`;
  const text = useSyncExternalStore(
    subscribe,
    () => unstored.get(key) ?? localStorage.getItem(key) ?? '',
    () => '',
  );
  return [text, (next) => write(key, next)];
}
