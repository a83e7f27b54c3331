/** Who does something. A policy's decision is never recorded as a person's. */
export type Actor = Person | { kind: 'policy' };

export interface Person {
  kind: 'person';
  id: string;
  name: string;
}

export function nameOf(actor: Actor): string {
  return actor.kind === 'person' ? actor.name : 'Policy';
}

export const POLICY: Actor = { kind: 'policy' };
