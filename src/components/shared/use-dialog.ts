'use client';

import { parseAsStringLiteral, useQueryState } from 'nuqs';

/** Which of a screen's dialogs is open. It is in the address, as `?do=name`, so that the palette can open it. */
export function useDialog<const Name extends string>(names: Name[]): [Name | null, (name: Name | null) => void] {
  const [name, setName] = useQueryState('do', parseAsStringLiteral(names));
  return [name, (next) => void setName(next)];
}
