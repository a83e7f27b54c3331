import type { Unit } from '@/server/database/unit-of-work';

/** Call when pages' approved revisions or link targets have changed. A page with no approved revision comes down. */
export async function markPagesForRelease(
  _unit: Unit,
  _pages: readonly { id: number; projectId: number }[],
): Promise<void> {}

/** Call when something else that the site shows has changed: categories, languages, the name, the address. */
export async function markSiteForRelease(_unit: Unit, _projectId: number): Promise<void> {}
