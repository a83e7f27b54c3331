import { POLICY } from '@/domain/actor';
import type { KeywordFile } from '@/domain/files/keywords/read-keywords';
import { describeKeywordImport } from '@/domain/files/summaries';
import { transact } from '@/server/database/unit-of-work';
import { importKeywords } from '@/server/files/import-keywords';
import { withProject } from './with-project';

export async function storeKeywords(slug: string | undefined, fileName: string, file: KeywordFile): Promise<string> {
  const result = await withProject(slug, (db, projectId) =>
    transact(db, POLICY, (unit) => importKeywords(unit, { projectId, fileName, file })),
  );
  return describeKeywordImport(result);
}
