'use client';

import { useEffect, useEffectEvent } from 'react';

export interface Shortcut {
  /** As `j`, `Shift+j`, `Mod+Enter` or `?`. The first is the one that is shown. */
  keys: string[];
  does: string;
  run: () => void;
  /** Holding the key down runs it again. */
  repeats?: boolean;
  /** It changes or decides something, so it is only for those who may. */
  acts?: boolean;
}

/** A key by its character; on a Greek, Cyrillic or Arabic keyboard, by the Latin letter in its place. */
export function nameOfKey(event: KeyboardEvent): string {
  const isForeign = /^\P{ASCII}+$/u.test(event.key) && event.code.startsWith('Key');
  const key = isForeign ? event.code.slice(3) : event.key;
  const isSymbol = /^[^a-z]$/i.test(key);
  // AltGr, which some layouts need for brackets, reports itself as Ctrl and Alt.
  const hasMod = (event.ctrlKey || event.metaKey) && !(isSymbol && event.altKey);
  const modifiers = [hasMod && 'Mod', !isSymbol && event.altKey && 'Alt', !isSymbol && event.shiftKey && 'Shift'];
  return [...modifiers.filter(Boolean), key.length === 1 ? key.toLowerCase() : key].join('+');
}

function belongsToControl(name: string, target: Element): boolean {
  if (name.startsWith('Mod+')) return false;
  if (target.closest('input, textarea, select')) return true;
  return (name === 'Enter' || name === ' ') && target.closest('a, button, summary') !== null;
}

/** A screen's shortcuts. They rest while a dialog or a menu is open, and leave typing alone. */
export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (
      !event.key ||
      event.defaultPrevented ||
      event.isComposing ||
      document.querySelector('[role=dialog], [role=menu]')
    )
      return;
    const name = nameOfKey(event);
    const shortcut = shortcuts.find(({ keys }) => keys.includes(name));
    if (!shortcut || belongsToControl(name, event.target as Element)) return;
    event.preventDefault();
    if (!event.repeat || shortcut.repeats) shortcut.run();
  });
  useEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
}
