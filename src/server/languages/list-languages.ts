import type { ProjectLanguage } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';

/** In publication order. */
export function listLanguages(db: Tx, projectId: number): Promise<ProjectLanguage[]> {
  return db.projectLanguage.findMany({ where: { projectId }, orderBy: { publicationOrder: 'asc' } });
}

/** The codes of all languages in publication order, and that of the source among them. */
export async function loadLanguages(
  db: Tx,
  projectId: number,
): Promise<{ sourceLanguage: string; languages: string[] }> {
  const rows = await listLanguages(db, projectId);
  return { sourceLanguage: rows.find(({ isSource }) => isSource)!.code, languages: rows.map(({ code }) => code) };
}

export async function sourceLanguageOf(db: Tx, projectId: number): Promise<string> {
  return (await db.projectLanguage.findFirstOrThrow({ where: { projectId, isSource: true } })).code;
}
