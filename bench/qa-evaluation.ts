import { parseArgs } from 'node:util';
import { groupBy } from '@/domain/collections';
import { isHeld } from '@/domain/qa/report';
import { type Article, readArticles, readGuides, readNews, type Text } from './qa/corpus';
import { checkAsTheyAre, checkSeeded, type Outcome } from './qa/evaluate';
import { MARKUP_FAULTS } from './qa/markup-faults';
import { NEWS_FAULTS } from './qa/news-faults';
import { ARTICLE_WORDS, measureSpeed } from './qa/speed';

// The limits are the targets, in per cent. `--findings` lists what holds the articles as they are, any `--draw`
// seeds the faults in other places, and `--articles` takes the place of the news.
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    'least-caught': { type: 'string', default: '99' },
    'most-failed': { type: 'string', default: '0.5' },
    'most-held': { type: 'string', default: '4' },
    draw: { type: 'string', default: '' },
    articles: { type: 'string' },
    findings: { type: 'boolean' },
  },
});
const [folder] = positionals;
if (!folder) throw new Error('Name the folder that holds ntrex/ and opensource-guide/.');

const held = ({ report }: Outcome): boolean => isHeld(report.verdict);
const failed = ({ report }: Outcome): boolean => report.verdict === 'failed';

function percent(outcomes: readonly Outcome[], counts: (outcome: Outcome) => boolean): number {
  return (100 * outcomes.filter(counts).length) / outcomes.length;
}

function figure(outcomes: readonly Outcome[], counts: (outcome: Outcome) => boolean): string {
  return outcomes.length > 0 ? `${percent(outcomes, counts).toFixed(1)}% of ${outcomes.length}` : '';
}

/** The paragraphs of the articles from `first` on, up to the benchmark's length in English. */
function longArticle(news: readonly Article[], first: number): Record<string, Text> {
  const blocksOf = (language: string): string[][] =>
    [...news.slice(first), ...news].flatMap(({ texts }) => texts[language]!.blocks);
  let words = 0;
  const count = 1 + blocksOf('en').findIndex((lines) => (words += lines.join(' ').split(' ').length) >= ARTICLE_WORDS);
  const texts = Object.entries(news[first]!.texts);
  return Object.fromEntries(
    texts.map(([language, { title }]) => [language, { title, blocks: blocksOf(language).slice(0, count) }]),
  );
}

const [byLine, byThree] = [readNews(folder, 1), readNews(folder, 3)];
const speed = await measureSpeed(byThree.map((_, at) => longArticle(byThree, at)));
const articles = options.articles ? readArticles(options.articles) : [...byLine, ...byThree];
const news = checkAsTheyAre(articles).filter(({ language }) => language !== 'en');
const seeded = [
  ...checkSeeded(news, NEWS_FAULTS, 0.25, options.draw),
  ...checkSeeded(checkAsTheyAre(readGuides(folder)), MARKUP_FAULTS, 1, options.draw),
];

const kinds = [...groupBy(seeded, ({ fault }) => fault!)].toSorted(([a], [b]) => a.localeCompare(b));
console.log('Seeded faults that are held, by kind');
console.table(Object.fromEntries(kinds.map(([kind, outcomes]) => [kind, figure(outcomes, held)])));

const languages = [...groupBy(seeded, ({ language }) => language)].toSorted(([a], [b]) => a.localeCompare(b));
const rowOf = (language: string, outcomes: Outcome[]): object => {
  const own = news.filter((outcome) => outcome.language === language);
  return {
    'seeded, held': figure(outcomes, held),
    'as it is, held': figure(own, held),
    'as it is, failed': figure(own, failed),
  };
};
console.log('By language');
console.table(Object.fromEntries(languages.map(([language, outcomes]) => [language, rowOf(language, outcomes)])));

console.table({
  'seeded, held': figure(seeded, held),
  'as it is, held': figure(news, held),
  'as it is, failed': figure(news, failed),
});
console.log(`${Math.round(speed)} articles of ${ARTICLE_WORDS} words are checked per second.`);

if (options.findings) {
  const lines = news.flatMap(({ article, language, report }) =>
    report.findings
      .filter(({ severity }) => severity !== 'warning')
      .map(({ message }) => `${article.name} ${language}: ${message}`),
  );
  console.log([...new Set(lines)].toSorted().join('\n'));
}

const misses = [
  percent(seeded, held) < Number(options['least-caught']) &&
    `Fewer than ${options['least-caught']}% of the seeded faults are held.`,
  percent(news, failed) > Number(options['most-failed']) &&
    `More than ${options['most-failed']}% of the articles fail as they are.`,
  percent(news, held) > Number(options['most-held']) &&
    `More than ${options['most-held']}% of the articles are held as they are.`,
].filter(Boolean);
for (const miss of misses) console.error(miss);
process.exitCode = misses.length > 0 ? 1 : 0;
