import type { GlossaryLanguages } from '@/domain/glossary/csv-columns';
import type { GlossaryTerm } from '@/domain/glossary/term';
import type { Tx } from '@/server/database/client';
import { loadLanguages } from '@/server/languages/list-languages';

export interface StoredTerm extends GlossaryTerm {
  id: number;
}

export function loadGlossary(db: Tx, projectId: number): Promise<StoredTerm[]> {
  return db.$queryRaw<StoredTerm[]>`
    SELECT id, term, translations, do_not_translate AS "doNotTranslate", note
    FROM glossary_terms WHERE project_id = ${projectId} ORDER BY term_key`;
}

export async function loadGlossaryLanguages(db: Tx, projectId: number): Promise<GlossaryLanguages> {
  const { sourceLanguage: source, languages } = await loadLanguages(db, projectId);
  return { source, targets: languages.filter((code) => code !== source) };
}
