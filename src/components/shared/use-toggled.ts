'use client';

import { useState } from 'react';

/** A set, what puts one member in or takes it out, and what replaces all. */
export function useToggled<Key>(): [ReadonlySet<Key>, toggle: (key: Key) => void, replace: (keys: Key[]) => void] {
  const [keys, setKeys] = useState<ReadonlySet<Key>>(new Set());
  function toggle(key: Key): void {
    const next = new Set(keys);
    if (!next.delete(key)) next.add(key);
    setKeys(next);
  }
  return [keys, toggle, (all) => setKeys(new Set(all))];
}
