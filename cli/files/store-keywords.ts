import { changeProject } from '@cli/with-project';
import { POLICY } from '@/domain/actor';
import type { KeywordFile } from '@/domain/files/keywords/read-keywords';
import { describeKeywordImport } from '@/domain/files/summaries';
import { importKeywords } from '@/server/files/import-keywords';

export async function storeKeywords(slug: string | undefined, fileName: string, file: KeywordFile): Promise<string> {
  const result = await changeProject(slug, POLICY, (unit, projectId) =>
    importKeywords(unit, { projectId, fileName, file }),
  );
  return describeKeywordImport(result);
}
