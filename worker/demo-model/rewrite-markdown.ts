import type { Random } from '@/domain/writing/seeded';
import type { Prose } from './prose';

/** A stretch of Markdown: words to replace, or something that stays. */
interface Part {
  kind: 'words' | 'break' | 'markup' | 'mark' | 'fact';
  text: string;
}

export interface Rewriting {
  prose: Prose;
  random: Random;
  /** Bytes written per byte read. */
  growth: number;
  /** What stands in for the facts that a stretch of words holds. */
  factsIn: (text: string) => string[];
  /** A number as the language writes it. */
  number: (text: string) => string;
}

const LINE_START = /[ \t>]*(?:(?:[-*+]|\d{1,9}[.)]|#{1,6})[ \t]+(?:\[[ xX]\] )?[ \t>]*)/.source;
const PARTS = new RegExp(
  [
    `(?<break>(?:^|\\n)(?:${LINE_START})+|\\n[ \\t>|:=-]*(?=\\n|$)|\\| *)`,
    /(?<markup>\\?\n[ \t>]*|^[ \t>]+|\]\((?:ID_\d+|\{\d+\})?(?: +(?:"[^"\n]*"|'[^'\n]*'))? *\)|!?\[|\]|\\[!-/:-@[-`|~]|[*_~]+)/
      .source,
    /(?<mark>\{\d+\}|&#?\w+;(?<![a-z](?:acute|grave|uml|tilde|circ|cedil|squo);)|:[a-z_]+:(?!\w))/.source,
    /(?<fact>[$€£¥]?(?<![A-Za-z\d])[A-Za-z]*\d[A-Za-z\d]*(?:[.,:/-]\d[A-Za-z\d]*)*(?: ?(?:%|°[CF]?|[€£$]|(?:[kMG]?(?:Wh?|B|Hz)|[kcm]?m|[km]?g)\b))?)/
      .source,
  ].join('|'),
  'g',
);
const LETTER = /[\p{L}\p{M}]/u;
const CLOSING_PUNCTUATION = /[.,،。、，]$/;

function partsOf(text: string): Part[] {
  const parts: Part[] = [];
  let from = 0;
  for (const { 0: kept, index, groups } of text.matchAll(PARTS)) {
    if (index > from) parts.push({ kind: 'words', text: text.slice(from, index) });
    const kind = groups!.break ? 'break' : groups!.markup ? 'markup' : groups!.mark ? 'mark' : 'fact';
    parts.push({ kind, text: kept });
    from = index + kept.length;
  }
  return from < text.length ? [...parts, { kind: 'words', text: text.slice(from) }] : parts;
}

function edgesOf(text: string): [before: string, after: string] {
  let end = text.length;
  while (end > 0 && !LETTER.test(text[end - 1]!)) end--;
  return [text.slice(0, Math.max(0, text.search(LETTER))), text.slice(end)];
}

/** Fills a paragraph, list item or cell with one run of prose, which flows around whatever stays. */
function fill(parts: Part[], { prose, random, growth, factsIn, number }: Rewriting): string {
  const stretches = parts.map(({ kind, text }) => {
    if (kind !== 'words' || !LETTER.test(text)) return undefined;
    const facts = factsIn(text);
    return { facts, bytes: Math.max(1, Buffer.byteLength(text) * growth - Buffer.byteLength(facts.join(' '))) };
  });
  const total = stretches.reduce((sum, stretch) => sum + (stretch?.bytes ?? 0), 0);
  const words = total > 0 ? prose.words(random, total) : [];
  let waiting = stretches.filter(Boolean).length;
  while (words.length < waiting) words.push(...prose.words(random, 1));

  /** Markup must touch what it touched; a fact needs room; anything else between words is dropped. */
  const edge = (original: string, neighbour: Part | undefined): string => {
    if (!neighbour) return prose.punctuate(original.replace(/[^\s.:;!?。？！：؟]/g, ''));
    if (neighbour.kind === 'fact' || /\s/.test(original)) return original.endsWith('  ') ? '  ' : ' ';
    return prose.punctuate(original.replace(/[{}<>]/g, ''));
  };
  let [taken, covered] = [0, 0];
  const written = parts.map(({ kind, text }, at) => {
    const stretch = stretches[at];
    if (!stretch)
      return kind === 'fact'
        ? number(text)
        : kind === 'words' && total > 0 && parts[at - 1]?.kind !== 'mark'
          ? prose.punctuate(text)
          : text;
    covered += stretch.bytes;
    const end = Math.min(Math.max(taken + 1, Math.round((words.length * covered) / total)), words.length - --waiting);
    const own = words.slice(taken, (taken = end));
    const [before, after] = edgesOf(text);
    const middle = Math.ceil(own.length / 2);
    const run = [own.slice(0, middle).join(prose.space), ...stretch.facts, own.slice(middle).join(prose.space)]
      .filter(Boolean)
      .join(stretch.facts.length > 0 ? ' ' : prose.space);
    const closing = edge(after, parts[at + 1]);
    // Emphasis does not close after punctuation if a letter follows.
    const isOpen = closing.startsWith(' ') || parts[at + 1]?.text.startsWith('\n');
    return (
      (at > 0 ? edge(before, parts[at - 1]) : '') + (isOpen ? run : run.replace(CLOSING_PUNCTUATION, '')) + closing
    );
  });
  return written.join('');
}

/** Replaces the words of masked Markdown with placeholder prose, and keeps structure, marks, ids and numbers. */
export function rewriteMarkdown(text: string, rewriting: Rewriting): string {
  let written = '';
  let pending: Part[] = [];
  for (const part of partsOf(text)) {
    if (part.kind !== 'break') pending.push(part);
    else {
      written += fill(pending, rewriting) + part.text;
      pending = [];
    }
  }
  return written + fill(pending, rewriting);
}
