import { type Access, can, languagesOf } from '@/domain/access';
import { type Db, Prisma } from '@/server/database/client';
import { byIndex } from './by-index';
import { findCategories, findDocuments, findPages, findPeople, findSources, findTerms, findTitles } from './finders';
import { wordQuery } from './word-query';

const FINDERS = {
  page: findPages,
  title: findTitles,
  category: findCategories,
  term: findTerms,
  source: findSources,
  document: findDocuments,
  person: findPeople,
};

export type HitKind = keyof typeof FINDERS;

export interface Hit {
  kind: HitKind;
  id: string;
  title: string;
  note: string | null;
  language: string | null;
  /** Below the project's path, unless it starts with a slash. */
  path: string;
}

const HITS_OF_A_KIND = 6;

/** What a project holds under these words, as far as the person may see it. */
export async function searchProject(
  db: Db,
  access: Access,
  { projectId, text }: { projectId: number; text: string },
): Promise<Hit[]> {
  const [holds, all] = await Promise.all([
    wordQuery(db, text),
    db.projectLanguage.findMany({ where: { projectId }, orderBy: [{ isSource: 'desc' }, { publicationOrder: 'asc' }] }),
  ]);
  if (!holds) return [];
  const own = languagesOf(access, projectId) ?? [];
  const languages = all.map(({ code }) => code).toSorted((a, b) => Number(own.includes(b)) - Number(own.includes(a)));
  const queries = Object.entries(FINDERS).flatMap(([kind, find]) => {
    const query = find({ projectId, text, holds, languages });
    if (!query || (kind === 'person' && !can(access, 'people:manage'))) return [];
    return Prisma.sql`SELECT ${kind}::text AS kind, * FROM (${query} LIMIT ${HITS_OF_A_KIND}) hits`;
  });
  const hits = await byIndex<Hit>(db, Prisma.join(queries, ' UNION ALL '));
  return hits.map((hit) =>
    hit.kind === 'term' ? { ...hit, path: `${hit.path}?search=${encodeURIComponent(hit.title)}` } : hit,
  );
}
