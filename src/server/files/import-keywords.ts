import { UserError } from '@/domain/errors';
import { demandOf } from '@/domain/files/keywords/demand';
import type { Keyword, KeywordFile } from '@/domain/files/keywords/read-keywords';
import { MAX_KEYWORDS } from '@/domain/files/limits';
import type { Tx } from '@/server/database/client';
import { jsonParameter } from '@/server/database/json-parameter';
import type { Unit } from '@/server/database/unit-of-work';
import { lockPlan } from '@/server/planning/lock-plan';
import { prioritizeArticles, topicsOf } from './keyword-demand';
import { type CheckedKeyword, checkKeywords, type KeywordList, summarize } from './list-keywords';

/** Position reports repeat a keyword for each address, and others for each country: the most searched row stands. */
async function checkFile(tx: Tx, projectId: number, { rows }: KeywordFile): Promise<CheckedKeyword[]> {
  const best = new Map<string, Keyword>();
  for (const row of rows) {
    const keyword = row.keyword.toLowerCase();
    const earlier = best.get(keyword);
    if (!earlier || demandOf(row) > demandOf(earlier)) best.set(keyword, { ...row, keyword });
  }
  const topics = await topicsOf(tx, projectId, [...best.keys()]);
  const keywords = [...best.values()].map((row, at) => ({ ...row, ...topics[at]! }));
  return checkKeywords(tx, projectId, keywords);
}

export async function previewKeywords(
  tx: Tx,
  projectId: number,
  file: KeywordFile,
): Promise<KeywordList & { headings: string[] }> {
  return { ...summarize(await checkFile(tx, projectId, file)), headings: file.headings };
}

/** Adds a file's keywords and updates their figures. A figure that the file does not have stays as it was. */
export async function importKeywords(
  unit: Unit,
  { projectId, fileName, file }: { projectId: number; fileName: string; file: KeywordFile },
): Promise<{ count: number; covered: number; prioritized: number }> {
  const { tx } = unit;
  await lockPlan(tx, projectId);
  const keywords = await checkFile(tx, projectId, file);
  await tx.$executeRaw`
    INSERT INTO keywords AS known (project_id, keyword, volume, difficulty, impressions, intent_type, subject)
    SELECT ${projectId}::integer, * FROM json_to_recordset(${jsonParameter(keywords)}::json)
      AS given(keyword text, volume integer, difficulty float8, impressions integer, "intentType" text, subject text)
    ON CONFLICT (project_id, keyword) DO UPDATE SET volume = coalesce(excluded.volume, known.volume),
      difficulty = coalesce(excluded.difficulty, known.difficulty),
      impressions = coalesce(excluded.impressions, known.impressions)`;
  if ((await tx.keyword.count({ where: { projectId } })) > MAX_KEYWORDS) {
    throw new UserError('A project holds 100,000 keywords at most; remove the keywords that it has, or import fewer.');
  }
  const { count, covered } = summarize(keywords);
  unit.record({ type: 'keywords.imported', projectId, data: { fileName, count } });
  return { count, covered, prioritized: await prioritizeArticles(tx, projectId) };
}

/** Articles keep the priority that they were given. */
export async function clearKeywords(unit: Unit, { projectId }: { projectId: number }): Promise<void> {
  const { count } = await unit.tx.keyword.deleteMany({ where: { projectId } });
  unit.record({ type: 'keywords.cleared', projectId, data: { count } });
}
