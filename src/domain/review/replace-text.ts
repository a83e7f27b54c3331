import { decodeHTMLStrict, escapeUTF8 } from 'entities';
import { unique } from '@/domain/collections';
import { typedBlock } from '@/domain/content/edit';
import { type Block, isPlainText } from '@/domain/document/document';
import { markdown } from '@/domain/document/markdown';
import { mask, MASK_MARK } from '@/domain/document/mask';
import { isUserError } from '@/domain/errors';
import { UNSPACED } from '@/domain/glossary/terms-in';
import type { Run } from './word-diff';
import { escapeRegExp } from '@/domain/escape-regexp';

/** Both texts are plain: no pattern, and no Markdown. */
export interface Search {
  find: string;
  replacement: string;
  matchCase: boolean;
  wholeWords: boolean;
}

export interface Replaced {
  text: string;
  runs: Run[];
  count: number;
  /** False if the result would be empty or too long, or would change the block's formatting. */
  isSafe: boolean;
}

/** What is no part of the words, then what stands for a character. */
const NOT_LITERAL =
  /(?<markup>\{\d+\}|\]\(ID_\d+\)|^[ \t>]*(?:[-*+]|\d{1,9}[.)]|#{1,6})[ \t])|&#?\w{1,32};|\\(?<escaped>[!-/:-@[-`|-~])/gm;
const WALL = '\0';
const WORD_CHARACTER = '[\\p{L}\\p{M}\\p{N}]';

function patternOf({ find, matchCase, wholeWords }: Search): RegExp {
  const forms = unique([find.normalize('NFC'), find.normalize('NFD')]).map((form) =>
    escapeRegExp(form).replace(/\s+/g, '\\s{1,16}'),
  );
  const isBounded = (edge = ''): boolean => wholeWords && /[\p{L}\p{N}]/u.test(edge) && !UNSPACED.test(edge);
  const letters = Array.from(find.normalize());
  const before = isBounded(letters[0]) ? `(?<!${WORD_CHARACTER})` : '';
  const after = isBounded(letters.at(-1)) ? `(?!${WORD_CHARACTER})` : '(?!\\p{M})';
  return new RegExp(`${before}(?:${forms.join('|')})${after}`, matchCase ? 'gu' : 'giu');
}

/** Masked text as a reader sees it, with where each of its characters starts in the written text. */
function read(written: string, isPlain: boolean): { seen: string; starts: number[] } {
  let seen = '';
  let from = 0;
  const starts: number[] = [];
  const copyUpTo = (end: number): void => {
    seen += written.slice(from, end);
    while (from < end) starts.push(from++);
  };
  for (const part of written.matchAll(isPlain ? MASK_MARK : NOT_LITERAL)) {
    copyUpTo(part.index);
    const meaning = isPlain || part.groups!.markup ? WALL : (part.groups!.escaped ?? decodeHTMLStrict(part[0]));
    if (meaning === part[0]) continue;
    seen += meaning;
    starts.push(...Array.from({ length: meaning.length }, () => from));
    from += part[0].length;
  }
  copyUpTo(written.length);
  return { seen, starts: [...starts, written.length] };
}

function written(replacement: string, block: Block): string {
  if (isPlainText(block)) return replacement;
  return block.kind === 'html' ? escapeUTF8(replacement) : replacement.replace(/[\\*_[\]<|~`]|&(?=#?\w+;)/g, '\\$&');
}

function formattingOf(text: string): string {
  return markdown
    .parse(text, {})
    .flatMap((token) => [token, ...(token.children ?? [])])
    .flatMap(({ type }) => (type === 'text' || type === 'softbreak' ? [] : type))
    .join();
}

function isSafe(block: Block, text: string): boolean {
  try {
    typedBlock(block, text, { by: '', at: '' });
  } catch (error) {
    if (isUserError(error)) return false;
    throw error;
  }
  return isPlainText(block) || formattingOf(text) === formattingOf(block.text);
}

/**
 * Returns a function that replaces words in a block, and never in its code, addresses, tags or markup. `labels` are the
 * document's reference labels. Its result is undefined where nothing would change.
 */
export function replacerOf(search: Search): (block: Block, labels: ReadonlySet<string>) => Replaced | undefined {
  const pattern = patternOf(search);
  // Words in place of words cannot reshape a paragraph, which spares most blocks three parses.
  const swapsWords = [search.find, search.replacement].every((text) => /^\p{L}+(?: \p{L}+)*$/u.test(text));
  return (block, labels) => {
    if (block.text.search(pattern) < 0 && !/[&\\]/.test(block.text)) return undefined;
    const masked = mask(block, labels);
    const restore = (part: string): string => part.replace(MASK_MARK, (_, mark: string) => masked.hidden[+mark - 1]!);
    const { seen, starts } = read(masked.text, isPlainText(block));
    const runs: Run[] = [];
    let from = 0;
    for (const { 0: found, index } of seen.matchAll(pattern)) {
      if (found === search.replacement) continue;
      const [start, end] = [starts[index]!, starts[index + found.length]!];
      runs.push(
        { text: restore(masked.text.slice(from, start)) },
        { text: masked.text.slice(start, end), change: 'removed' },
        { text: written(search.replacement, block), change: 'added' },
      );
      from = end;
    }
    const count = runs.length / 3;
    if (count === 0) return undefined;
    runs.push({ text: restore(masked.text.slice(from)) });
    const text = runs.map((run) => (run.change === 'removed' ? '' : run.text)).join('');
    return { text, runs, count, isSafe: (swapsWords && block.kind === 'paragraph') || isSafe(block, text) };
  };
}
