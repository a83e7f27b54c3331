import { groupBy } from '@/domain/collections';
import type { Keyword } from './read-keywords';

/** What a keyword or a title is about: its intent, and its sorted word stems. */
export interface Topic {
  intentType: string;
  subject: string;
}

type Figures = Pick<Keyword, 'volume' | 'impressions'>;

const HIGHEST_PRIORITY = 2_000_000_000;

export function demandOf({ volume, impressions }: Figures): number {
  return volume ?? impressions ?? 0;
}

export function stemsOfTopic({ subject }: Topic): string[] {
  return subject === '' ? [] : subject.split(' ');
}

/** Finds the article that a new one on some topic would compete with. */
export function rivalFinder<Article extends Topic>(
  articles: readonly Article[],
): (topic: Topic) => Article | undefined {
  const keyOf = ({ intentType, subject }: Topic): string => `${intentType} ${subject}`;
  const byTopic = groupBy(articles, keyOf);
  return (topic) => (topic.subject === '' ? undefined : byTopic.get(keyOf(topic))?.[0]);
}

/** By article: the summed demand of the keywords whose words are all in its title, and that ask for nothing else. */
export function sumDemand(
  articles: readonly (Topic & { id: number })[],
  keywords: readonly (Topic & Figures)[],
): Map<number, number> {
  const entries = articles.flatMap((article) => {
    const stems = new Set(stemsOfTopic(article));
    return [...stems].map((stem) => ({ stem, stems, article }));
  });
  const byStem = groupBy(entries, ({ stem }) => stem);
  const sums = new Map<number, number>();
  for (const keyword of keywords) {
    const wanted = stemsOfTopic(keyword);
    const [fewest = []] = wanted.map((stem) => byStem.get(stem) ?? []).toSorted((a, b) => a.length - b.length);
    for (const { stems, article } of fewest) {
      const suits = keyword.intentType === 'informational' || keyword.intentType === article.intentType;
      if (!suits || !wanted.every((stem) => stems.has(stem))) continue;
      sums.set(article.id, Math.min((sums.get(article.id) ?? 0) + demandOf(keyword), HIGHEST_PRIORITY));
    }
  }
  return sums;
}
