import { isDeepStrictEqual } from 'node:util';
import type { Actor } from '@/domain/actor';
import { applyRow, readGlossaryCsv } from '@/domain/glossary/read-csv';
import { keyOfTerm } from '@/domain/glossary/term';
import type { Db } from '@/server/database/client';
import { changeGlossary, type Rewording } from './change-glossary';

export interface GlossaryImport {
  added: number;
  changed: number;
  unchanged: number;
  ignoredColumns: string[];
  rewordings: Rewording[];
}

/** Adds a file's terms and lays its cells over those that the glossary has. It deletes nothing. */
export function importGlossary(
  db: Db,
  actor: Actor,
  { projectId, fileName, bytes }: { projectId: number; fileName: string; bytes: Uint8Array },
): Promise<GlossaryImport> {
  return changeGlossary(db, actor, projectId, async ({ unit, languages, known, store }) => {
    const { rows, ignored } = readGlossaryCsv(bytes, fileName, languages);
    const terms = rows.flatMap((row) => {
      const before = known.get(keyOfTerm(row.term));
      const after = applyRow(row, before);
      return isDeepStrictEqual(before, { ...after, id: before?.id }) ? [] : after;
    });
    const changed = terms.filter(({ term }) => known.has(keyOfTerm(term))).length;
    const added = terms.length - changed;
    unit.record({ type: 'glossary.imported', projectId, data: { added, changed } });
    return {
      added,
      changed,
      unchanged: rows.length - terms.length,
      ignoredColumns: ignored,
      rewordings: await store(terms),
    };
  });
}
