import type { GlossaryLanguages } from '@/domain/glossary/csv-columns';
import type { GlossaryTerm } from '@/domain/glossary/term';
import type { Tx } from '@/server/database/client';

export interface StoredTerm extends GlossaryTerm {
  id: number;
}

export function loadGlossary(db: Tx, projectId: number): Promise<StoredTerm[]> {
  return db.$queryRaw<StoredTerm[]>`
    SELECT id, term, translations, do_not_translate AS "doNotTranslate", note
    FROM glossary_terms WHERE project_id = ${projectId} ORDER BY term_key`;
}

export async function loadGlossaryLanguages(db: Tx, projectId: number): Promise<GlossaryLanguages> {
  const languages = await db.projectLanguage.findMany({ where: { projectId }, orderBy: { publicationOrder: 'asc' } });
  return {
    source: languages.find(({ isSource }) => isSource)!.code,
    targets: languages.filter(({ isSource }) => !isSource).map(({ code }) => code),
  };
}
