import { checkFiles } from '@/domain/qa/check-files';
import { DEFAULT_BANNED_PHRASES } from '@/domain/writing/default-prompts';
import { percentile } from '../support';
import type { Text } from './corpus';
import { fileOf } from './evaluate';

export const ARTICLE_WORDS = 1200;
const ROUNDS = 6;

/** Texts checked per second of CPU time, on one core, as the median of six rounds. Each text is read afresh in each round. */
export function measureSpeed(articles: readonly Record<string, Text>[]): number {
  const files = articles.map(({ en, ...others }) => ({
    source: fileOf(en!, 'en'),
    translations: Object.entries(others).map(([language, text]) => fileOf(text, language)),
  }));
  const rates = Array.from({ length: ROUNDS }, () => {
    const start = process.cpuUsage();
    const { length } = Array.from(checkFiles(files, { minScore: 80, bannedPhrases: DEFAULT_BANNED_PHRASES }));
    const { user, system } = process.cpuUsage(start);
    return length / ((user + system) / 1e6);
  });
  return percentile(rates, 0.5);
}
