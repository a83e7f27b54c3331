import { DEFAULT_LANGUAGE_CODES } from '@/domain/languages';
import { between, pick, seeded } from '@/domain/writing/seeded';
import { expansion } from '@/domain/writing/tokens';
import { createProse } from '@worker/demo-model/prose';
import type { Text } from './qa/corpus';
import { ARTICLE_WORDS, measureSpeed } from './qa/speed';

const NAMES =
  'Brandt Kovalenko Marseille Lindqvist Tampere Rodrigues Novak Fitzgerald Salamanca Delft Zagreb Pireus'.split(' ');

/** Placeholder prose with the same names, figures and links in each language, so that every check has its work to do. */
function writeText(article: number, language: string): Text {
  const [plan, wording, prose] = [seeded(`plan ${article}`), seeded(`${language} ${article}`), createProse(language)];
  const words = (bytes: number): string => prose.text(wording, bytes * expansion('en', language));
  const sentence = (): string => {
    const facts = [
      `${between(plan, 2, 999)}%`,
      `[${pick(plan, NAMES)}](https://example.org/${between(plan, 1, 99)})`,
      '',
      '',
    ];
    return `${words(between(plan, 70, 110))} ${pick(plan, NAMES)} ${pick(plan, facts)}`.trimEnd().concat('.');
  };
  const blocks = Array.from({ length: ARTICLE_WORDS / 48 }, () => [sentence(), sentence(), sentence()]);
  return {
    title: words(50),
    blocks: blocks.flatMap((block, at) => (at % 4 === 0 ? [[`## ${words(30)}`], block] : [block])),
  };
}

export default async function qa(): Promise<Record<string, number>> {
  const articles = Array.from({ length: 20 }, (_, article) =>
    Object.fromEntries(DEFAULT_LANGUAGE_CODES.map((language) => [language, writeText(article, language)])),
  );
  return { qa_articles_per_second: await measureSpeed(articles) };
}
