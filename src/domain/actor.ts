/** Who does something. A policy's decision is never recorded as a person's. */
export type Actor = Person | { kind: 'policy' };

export interface Person {
  kind: 'person';
  id: string;
  name: string;
}

export const POLICY: Actor = { kind: 'policy' };
