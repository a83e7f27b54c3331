'use client';

import { createContext, type ReactNode, use } from 'react';

const PersonId = createContext<string | undefined>(undefined);

export function SignedInAs({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return <PersonId value={id}>{children}</PersonId>;
}

/** Whatever the browser keeps is kept under this, so that the next person to use it sees none of it. */
export function usePersonId(): string {
  const id = use(PersonId);
  if (!id) throw new Error('This screen needs SignedInAs above it.');
  return id;
}
