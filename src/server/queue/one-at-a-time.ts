/** For jobs that bring something up to date: one runs, and at most one more waits behind it. */
export function oneAtATime(key: string): { dedupeKey: string; orderKey: string } {
  return { dedupeKey: key, orderKey: key };
}
