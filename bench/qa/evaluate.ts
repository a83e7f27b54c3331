import { parseMarkdownFile } from '@/domain/import/parse-markdown-file';
import { checkFiles, type FileRules, type FileToCheck } from '@/domain/qa/check-files';
import { isHeld, type QaReport } from '@/domain/qa/report';
import { pick, seeded } from '@/domain/writing/seeded';
import { type Article, type Text, toFileText } from './corpus';
import type { Scene, Seed } from './seeding';

export interface Outcome {
  /** Undefined for a text as it is. */
  fault?: string;
  language: string;
  article: Article;
  texts: { source: Text; target: Text };
  report: QaReport;
}

const RULES: FileRules = { minScore: 80 };

export function fileOf(text: Text, language: string): FileToCheck {
  return { path: `${language}.md`, language, ...parseMarkdownFile(toFileText(text), `${language}.md`, 'Article') };
}

/** Reads and checks a translation as `forge check` does. English is checked by itself. */
function check({ source, target, language, rules, twin }: Omit<Scene, 'article' | 'other' | 'random'>): QaReport {
  const article = { source: fileOf(source, 'en'), translations: language === 'en' ? [] : [fileOf(target, language)] };
  const before = twin ? [{ translations: [fileOf(twin, language)] }] : [];
  return [...checkFiles([...before, article], rules)].at(-1)!.report;
}

export function checkAsTheyAre(articles: readonly Article[]): Outcome[] {
  return articles.flatMap((article) =>
    Object.entries(article.texts).map(([language, target]) => {
      const texts = { source: article.texts.en!, target };
      return { language, article, texts, report: check({ ...texts, language, rules: RULES }) };
    }),
  );
}

/** Seeds each kind of fault, one at a time, into a share of the translations. One that is held anyway would prove nothing. */
export function checkSeeded(
  clean: readonly Outcome[],
  faults: Record<string, Seed>,
  share: number,
  draw: string,
): Outcome[] {
  const good = clean.filter(({ language, report }) => language !== 'en' && !isHeld(report.verdict));
  return good.flatMap(({ article, language, texts }) =>
    Object.entries(faults).flatMap(([fault, seed]) => {
      const random = seeded(`${fault} ${article.name} ${language} ${texts.source.blocks.length}${draw}`);
      if (random() >= share) return [];
      const other = pick(
        random,
        clean.filter((outcome) => outcome.article.name !== article.name && outcome.language === language),
      ).article;
      const scene: Scene = { ...structuredClone(texts), language, article, other, random, rules: { ...RULES } };
      return seed(scene) ? { fault, language, article, texts: scene, report: check(scene) } : [];
    }),
  );
}
