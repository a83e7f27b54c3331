import { groupBy } from '@/domain/collections';
import { FRONT_SHEETS, sheetOf } from '@/domain/site/parts';
import { archiveAddress } from '@/domain/site/paths';
import type { Tx } from '@/server/database/client';

interface Edition {
  id: number;
  language: string;
}

const keyOf = ({ id, language }: Edition): string => `${id} ${language}`;

/**
 * The former slugs that each live category takes over from those that a move or a merge has emptied: every slug that
 * they had, and their pages of older articles. The latest successor that is live inherits, or else one of its own.
 */
export async function inheritedSlugs(
  tx: Tx,
  projectId: number,
  live: readonly Edition[],
): Promise<(heir: Edition) => string[]> {
  const successors = groupBy(
    await tx.categorySuccessor.findMany({ where: { projectId }, orderBy: { id: 'desc' } }),
    ({ categoryId }) => categoryId,
  );
  const published = await tx.$queryRaw<(Edition & { slug: string; lastPosition: number | null })[]>`
    SELECT category_id AS id, language, slug, (
        SELECT max(category_position) FROM publication_records r
        WHERE r.category_id = c.category_id AND r.category_id > 0 AND r.language = c.language) AS "lastPosition"
    FROM category_records c WHERE category_id = ANY(${[...successors.keys()]}::integer[]) GROUP BY 1, 2, 3`;
  const liveKeys = new Set(live.map(keyOf));

  function heirOf({ id, language }: Edition): string | undefined {
    const reached = new Set([id]);
    for (const next of reached) {
      if (liveKeys.has(keyOf({ id: next, language }))) return keyOf({ id: next, language });
      for (const { successorId } of successors.get(next) ?? []) reached.add(successorId);
    }
    return undefined;
  }

  const byHeir = groupBy(
    published.filter((edition) => !liveKeys.has(keyOf(edition))),
    heirOf,
  );
  return (heir) =>
    (byHeir.get(keyOf(heir)) ?? []).flatMap(({ slug, lastPosition }) => [
      slug,
      ...Array.from({ length: sheetOf(lastPosition ?? 0) + 1 - FRONT_SHEETS }, (_, sheet) =>
        archiveAddress(`${slug}/`, sheet).slice(0, -1),
      ),
    ]);
}
