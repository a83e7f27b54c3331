import { rivalFinder, type Topic } from '@/domain/files/keywords/demand';
import type { Keyword } from '@/domain/files/keywords/read-keywords';
import type { Tx } from '@/server/database/client';
import { loadArticleTopics, loadKeywords } from './keyword-demand';

export interface CheckedKeyword extends Keyword, Topic {
  /** The title of the article that a new one on this keyword would compete with. */
  coveredBy: string | null;
}

export interface KeywordList {
  count: number;
  covered: number;
  first: CheckedKeyword[];
}

const SHOWN = 50;

export async function checkKeywords(
  tx: Tx,
  projectId: number,
  keywords: readonly (Keyword & Topic)[],
): Promise<CheckedKeyword[]> {
  const rivalOf = rivalFinder(keywords.length > 0 ? await loadArticleTopics(tx, projectId) : []);
  return keywords.map((one) => ({ ...one, coveredBy: rivalOf(one)?.title ?? null }));
}

export function summarize(keywords: readonly CheckedKeyword[]): KeywordList {
  return {
    count: keywords.length,
    covered: keywords.filter(({ coveredBy }) => coveredBy !== null).length,
    first: keywords.slice(0, SHOWN),
  };
}

export async function listKeywords(tx: Tx, projectId: number): Promise<KeywordList> {
  return summarize(await checkKeywords(tx, projectId, await loadKeywords(tx, projectId)));
}
