import { groupBy, unique } from '@/domain/collections';
import { foldedWords } from './words';

export interface Topic {
  id: number;
  level: number;
  /** In each language that has one. */
  names: string[];
  /** An editor's own terms. A negative weight speaks against the topic. */
  rules: { term: string; weight: number }[];
}

export interface Evidence {
  labels: readonly string[];
  title: string;
  /** Folded. */
  bodyWords: readonly string[];
}

interface Rule {
  topicId: number;
  stems: string[];
  weight: number;
}

const WEIGHT_IN = { labels: 5, title: 4, body: 1 };
const MOST_HITS_IN_BODY = 4;
const LEAST_SCORE = 3;
const SHORTEST_TELLING_WORD = 4;
const JOINING_WORDS = new Set('with your from what pour dans avec eine oder para della delle voor'.split(' '));

/** Crude, but the same for every language: it joins plurals and most endings of long words. */
const stemOf = (word: string): string => (word.length > 3 ? word.replace(/(?:es|s|e)$/, '').slice(0, 7) : word);
const stemsOf = (text: string): string[] => foldedWords(text).map(stemOf);

/** A whole name counts in full, and its words share one more point. */
function rulesOfName(name: string): { stems: string[]; weight: number }[] {
  const words = foldedWords(name);
  const telling = words.filter((word) => word.length >= SHORTEST_TELLING_WORD && !JOINING_WORDS.has(word));
  const parts = words.length > 1 ? telling : [];
  return [
    { stems: words.map(stemOf), weight: 1 },
    ...parts.map((word) => ({ stems: [stemOf(word)], weight: 1 / Math.max(2, parts.length) })),
  ];
}

/** Returns a function that names the topic with the highest score, the deeper one on a tie, or null if none is likely. */
export function createClassifier(topics: readonly Topic[]): (evidence: Evidence) => number | null {
  const rules: Rule[] = topics.flatMap(({ id, names, rules }) => {
    // Many languages spell a word alike, and it must count once.
    const byTerm = new Map(
      [...names.flatMap(rulesOfName), ...rules.map(({ term, weight }) => ({ stems: stemsOf(term), weight }))].map(
        (rule) => [rule.stems.join(' '), { ...rule, topicId: id }],
      ),
    );
    return [...byTerm.values()];
  });
  const byFirstStem = groupBy(rules, ({ stems }) => stems[0]);
  const levels = new Map(topics.map(({ id, level }) => [id, level]));

  function hitsIn(stems: readonly string[]): Rule[] {
    return stems.flatMap(
      (stem, at) => byFirstStem.get(stem)?.filter((rule) => rule.stems.every((one, k) => stems[at + k] === one)) ?? [],
    );
  }

  return ({ labels, title, bodyWords }) => {
    if (rules.length === 0) return null;
    const scores = new Map<number, number>();
    const add = ({ topicId, weight }: Rule, times: number): void =>
      void scores.set(topicId, (scores.get(topicId) ?? 0) + weight * times);
    for (const rule of unique(labels.flatMap((label) => hitsIn(stemsOf(label))))) add(rule, WEIGHT_IN.labels);
    for (const rule of unique(hitsIn(stemsOf(title)))) add(rule, WEIGHT_IN.title);
    for (const [rule, hits] of groupBy(hitsIn(bodyWords.map(stemOf)), (one) => one)) {
      add(rule, WEIGHT_IN.body * Math.min(hits.length, MOST_HITS_IN_BODY));
    }
    const [best] = [...scores].toSorted(([a, x], [b, y]) => y - x || levels.get(b)! - levels.get(a)! || a - b);
    return best && best[1] >= LEAST_SCORE ? best[0] : null;
  };
}
