import type { Actor } from '@/domain/actor';
import { UserError } from '@/domain/errors';
import type { GlossaryLanguages } from '@/domain/glossary/csv-columns';
import { type GlossaryTerm, keyOfTerm, MAX_TERMS, rewordedLanguages } from '@/domain/glossary/term';
import { queueGlossarySync } from '@/server/context/context-jobs';
import type { Db } from '@/server/database/client';
import { jsonParameter } from '@/server/database/json-parameter';
import { transact, type Unit } from '@/server/database/unit-of-work';
import { loadGlossary, loadGlossaryLanguages, type StoredTerm } from './load-glossary';

/** A term whose wording has changed in some languages, so that their texts may want redoing. */
export interface Rewording {
  term: string;
  languages: string[];
}

interface OpenGlossary {
  unit: Unit;
  languages: GlossaryLanguages;
  /** By `keyOfTerm`. */
  known: Map<string, StoredTerm>;
  store: (terms: readonly GlossaryTerm[]) => Promise<Rewording[]>;
}

/** Runs one change to a project's glossary at a time, so that each sees what the last one left. */
export function changeGlossary<Result>(
  db: Db,
  actor: Actor,
  projectId: number,
  change: (glossary: OpenGlossary) => Promise<Result>,
): Promise<Result> {
  return transact(db, actor, async (unit) => {
    await unit.tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('glossary'), ${projectId}::integer)`;
    const languages = await loadGlossaryLanguages(unit.tx, projectId);
    const known = new Map((await loadGlossary(unit.tx, projectId)).map((term) => [keyOfTerm(term.term), term]));

    async function store(terms: readonly GlossaryTerm[]): Promise<Rewording[]> {
      const rows = terms.map((term) => ({ ...term, key: keyOfTerm(term.term) }));
      if (known.size + rows.filter(({ key }) => !known.has(key)).length > MAX_TERMS) {
        throw new UserError('A glossary holds 5,000 terms at most; delete some first.');
      }
      await unit.tx.$executeRaw`
        INSERT INTO glossary_terms (project_id, term, term_key, translations, do_not_translate, note)
        SELECT ${projectId}::integer, term, key, translations, "doNotTranslate", note
        FROM jsonb_to_recordset(${jsonParameter(rows)}::jsonb)
          AS given(term text, key text, translations jsonb, "doNotTranslate" boolean, note text)
        ON CONFLICT (project_id, term_key) DO UPDATE SET term = excluded.term, translations = excluded.translations,
          do_not_translate = excluded.do_not_translate, note = excluded.note`;
      return rows
        .map((row) => ({ term: row.term, languages: rewordedLanguages(known.get(row.key), row, languages.targets) }))
        .filter((rewording) => rewording.languages.length > 0);
    }
    await queueGlossarySync(unit, projectId);
    return change({ unit, languages, known, store });
  });
}
