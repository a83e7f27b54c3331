'use client';

import { useMemo, useSyncExternalStore } from 'react';
import { toast } from 'sonner';
import { usePersonId } from '@/components/shell/person';

/** How long something is kept: in this browser for good, or until this tab is closed. */
type Place = 'browser' | 'tab';

/** Texts that the browser refused to store. They last until the next reload. */
const unstored = new Map<string, string>();
const listeners = new Set<() => void>();

const storageOf = (place: Place): Storage => (place === 'tab' ? sessionStorage : localStorage);

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  window.addEventListener('storage', notify);
  return () => {
    listeners.delete(notify);
    window.removeEventListener('storage', notify);
  };
}

function read(name: string, place: Place): string {
  return unstored.get(name) ?? storageOf(place).getItem(`forge.${name}`) ?? '';
}

function write(name: string, place: Place, text: string): void {
  try {
    if (text) storageOf(place).setItem(`forge.${name}`, text);
    else storageOf(place).removeItem(`forge.${name}`);
    unstored.delete(name);
  } catch {
    unstored.set(name, text);
    toast.warning('This browser has no room to keep unsaved text; save before you reload.', { id: 'no-room' });
  }
  for (const notify of listeners) notify();
}

/** What is kept: its kind, and whatever tells it from others of that kind. */
type Key = readonly [kind: string, ...ids: (string | number)[]];

function useName([kind, ...ids]: Key): string {
  return [kind, usePersonId(), ...ids].join('.');
}

/** A person's text that is kept in the browser at every keystroke, so that it outlives a reload or a lost connection. */
export function useKeptText(key: Key, place: Place): [string, (text: string) => void] {
  const name = useName(key);
  const text = useSyncExternalStore(
    subscribe,
    () => read(name, place),
    () => '',
  );
  return [text, (next) => write(name, place, next)];
}

type Change<Value> = (change: (now: Value | undefined) => Value | undefined) => void;

/** The same for a value that JSON can hold. */
export function useKept<Value>(key: Key, place: Place): [Value | undefined, Change<Value>] {
  const name = useName(key);
  const [json, setJson] = useKeptText(key, place);
  return [
    useMemo(() => parse<Value>(json), [json]),
    (change) => setJson(JSON.stringify(change(parse(read(name, place)))) ?? ''),
  ];
}

function parse<Value>(json: string): Value | undefined {
  return json ? (JSON.parse(json) as Value) : undefined;
}
