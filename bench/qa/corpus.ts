import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chunks, groupBy } from '@/domain/collections';
import { toMarkdown } from '@/domain/document/document';
import { parseMarkdownFile } from '@/domain/import/parse-markdown-file';
import { canonicalLanguageCode } from '@/domain/languages';

/** A text as blocks of Markdown. In a news article each block is a list of NTREX lines. */
export interface Text {
  title: string;
  blocks: string[][];
}

export interface Article {
  name: string;
  texts: Record<string, Text>;
}

/** The NTREX articles: the first line is the title, and the others make paragraphs of so many lines. */
export function readNews(folder: string, linesPerParagraph: number): Article[] {
  const linesOf = (file: string): string[] =>
    readFileSync(join(folder, 'ntrex', file), 'utf8')
      .trimEnd()
      .split('\n');
  const files = readdirSync(join(folder, 'ntrex')).filter((file) => /^[a-z]{2}\.txt$/.test(file));
  const lines = files.map((file) => [file.slice(0, 2), linesOf(file)] as const);
  return [...groupBy(linesOf('document-ids.txt').entries(), ([, id]) => id)].map(([name, places]) => {
    const texts = lines.map(([language, all]) => {
      const [title, ...body] = places.map(([line]) => all[line]!.trim());
      return [language, { title: title!, blocks: chunks(body, linesPerParagraph) }] as const;
    });
    return { name, texts: Object.fromEntries(texts) };
  });
}

/** Articles of one's own, as a JSON list. */
export function readArticles(file: string): Article[] {
  return JSON.parse(readFileSync(file, 'utf8')) as Article[];
}

export function readGuides(folder: string): Article[] {
  const root = join(folder, 'opensource-guide');
  return readdirSync(root).map((name) => {
    const texts = readdirSync(join(root, name)).map((file) => {
      const [title, , ...body] = parseMarkdownFile(readFileSync(join(root, name, file), 'utf8'), file, name).document
        .blocks;
      return [
        canonicalLanguageCode(file.replace('.md', ''))!,
        { title: title!.text, blocks: body.map(({ text }) => [text]) },
      ] as const;
    });
    return { name, texts: Object.fromEntries(texts) };
  });
}

export function toFileText({ title, blocks }: Text): string {
  return `---\ntitle: ${JSON.stringify(title)}\n---\n\n${toMarkdown(blocks.map((lines) => ({ text: lines.join(' ') })))}\n`;
}
