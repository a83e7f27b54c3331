import { unique } from '@/domain/collections';
import { writeGlossaryCsv } from '@/domain/glossary/write-csv';
import type { Db } from '@/server/database/client';
import { loadGlossary, loadGlossaryLanguages } from './load-glossary';

export async function exportGlossary(db: Db, projectId: number): Promise<string> {
  const [glossary, { targets }] = await Promise.all([
    loadGlossary(db, projectId),
    loadGlossaryLanguages(db, projectId),
  ]);
  return writeGlossaryCsv(
    glossary,
    unique([...targets, ...glossary.flatMap(({ translations }) => Object.keys(translations))]),
  );
}
