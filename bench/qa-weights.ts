import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { groupBy } from '@/domain/collections';
import { weigh, type Weights } from '@/domain/qa/compare/weigh-suspicions';
import { readArticles, readNews } from './qa/corpus';
import { type Example, examplesIn, HARMLESS } from './qa/examples';
import { type Case, fitWeights } from './qa/fit-weights';

// Fits the weights of the completeness check. docs/quality.md describes the data.
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    pages: { type: 'string' },
    written: { type: 'string' },
    threshold: { type: 'string', default: '0' },
    out: { type: 'string' },
  },
});
const [folder] = positionals;
if (!folder) throw new Error('Name the folder that holds ntrex/.');

/** Faults are rarer than they are seeded. A model runs out of tokens far more often than it forgets a full stop. */
const SEEDED_WEIGHTS: Record<string, number> = { 'cut off': 0.8, [HARMLESS]: 0.015 };
const weightOf = (fault?: string): number => (fault ? (SEEDED_WEIGHTS[fault] ?? 0.25) : 1);
/** The pages' translators are less exact than the news's, and a model is more so. */
const PAGE_WEIGHT = 0.35;
const WRITTEN_WEIGHT = 0.5;
/** The share of spoilt blocks that are labelled sound: translators do drop clauses, and volunteers more often. */
const ABRIDGED = { news: 0.01, page: 0.1 };
const THRESHOLDS = [-1.5, -1, -0.5, 0, 0.5, 1, 1.5];

const articles = [...readNews(folder, 1), ...readNews(folder, 3)];
const news = [...examplesIn(articles, 1)];
const pages = options.pages ? [...examplesIn(readArticles(options.pages), 1 / 3)] : [];
const written = options.written ? [...examplesIn(readArticles(options.written), 1 / 2)] : [];

function fit(someNews: readonly Example[]): Weights {
  const casesOf = (examples: readonly Example[], weight: number, mislabelled: number): Case[] =>
    examples
      .filter(({ suspicions }) => suspicions.length > 0)
      .map(({ suspicions, fault }) => ({
        suspicions,
        isSpoilt: fault !== undefined && fault !== HARMLESS,
        mislabelled,
        weight: weight * weightOf(fault),
      }));
  return fitWeights([
    ...casesOf(someNews, 1, ABRIDGED.news),
    ...casesOf(pages, PAGE_WEIGHT, ABRIDGED.page),
    ...casesOf(written, WRITTEN_WEIGHT, ABRIDGED.news),
  ]);
}

/** For each threshold, the per cent of the sound translations and of each kind of fault that the weights hold. */
function report(title: string, examples: readonly Example[], weightsFor: (example: Example) => Weights): void {
  const scored = examples.map((example) => ({
    ...example,
    sum: Math.max(...example.suspicions.map((suspicion) => weigh(suspicion, weightsFor(example)))),
  }));
  const rows = [...groupBy(scored, ({ fault }) => fault ?? 'as they are')].map(([kind, own]) => {
    const texts = [...groupBy(own, ({ article }) => article).values()].flatMap((all) => [
      ...groupBy(all, ({ language }) => language).values(),
    ]);
    const held = (threshold: number): number =>
      Math.round((1000 * texts.filter((text) => text.some(({ sum }) => sum > threshold)).length) / texts.length) / 10;
    return [kind, Object.fromEntries(THRESHOLDS.map((threshold) => [`>${threshold}`, held(threshold)]))] as const;
  });
  console.log(title);
  console.table(Object.fromEntries(rows));
}

const halfOf = ({ article }: Example): number => articles.findIndex(({ name }) => name === article.name) % 2;
const crossed = [0, 1].map((half) => fit(news.filter((example) => halfOf(example) !== half)));
report('News, by weights fitted to the other half of the articles', news, (example) => crossed[halfOf(example)]!);
const weights = fit(news);
if (options.written) report('Model-written articles, by weights fitted to everything', written, () => weights);
if (options.pages) report('Pages, by weights fitted to everything', pages, () => weights);

const rounded = (key: string, value: unknown): unknown =>
  typeof value === 'number' ? Number((value - (key === 'base' ? Number(options.threshold) : 0)).toFixed(2)) : value;
if (options.out) writeFileSync(options.out, `${JSON.stringify(weights, rounded, 2)}\n`);
