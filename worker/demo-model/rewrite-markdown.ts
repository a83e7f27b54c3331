import type { Random } from '@/domain/writing/seeded';
import { type Part, partsOf } from './markdown-parts';
import type { Prose } from './prose';

export interface Rewriting {
  prose: Prose;
  random: Random;
  /** Bytes written per byte read. */
  growth: number;
  /** The agreed wording of each glossary term in some words. */
  termsIn: (text: string) => string[];
}

const LETTER = /[\p{L}\p{M}]/u;
const STOPS = /[.!?。！？؟]/g;
const PAUSE = /[.,،。、，]$/;

/** What stands before the first letter and after the last. */
function edgesOf(text: string): [before: string, after: string] {
  let end = text.length;
  while (end > 0 && !LETTER.test(text[end - 1]!)) end--;
  return [text.slice(0, Math.max(0, text.search(LETTER))), text.slice(end)];
}

/** What is kept of an edge. Markup must touch what it touched, and a figure needs room. */
function keptOf(edge: string, neighbour: Part, touching: string): string {
  if (neighbour.kind === 'wrap') return '';
  if (neighbour.kind === 'figure') return ' ';
  const isLoose = /\s/.test(touching) || (/\s/.test(edge) && neighbour.kind !== 'emphasis' && !/[()]/.test(touching));
  return isLoose ? ' ' : edge.replace(/[{}<>]/g, '');
}

/** Fills a paragraph, list item or cell with one run of prose, which flows around whatever stays. */
function fill(parts: Part[], { prose, random, growth, termsIn }: Rewriting): string {
  const stretches = parts.map(({ kind, text }) => {
    if (kind !== 'words' || !LETTER.test(text)) return undefined;
    const terms = termsIn(text);
    const bytes = Buffer.byteLength(text.replace(/\s+/g, ' ')) * growth - Buffer.byteLength(terms.join(' '));
    return { terms, bytes: Math.max(1, bytes) };
  });
  const total = stretches.reduce((sum, stretch) => sum + (stretch?.bytes ?? 0), 0);
  const words = total > 0 ? prose.words(random, total) : [];
  let waiting = stretches.filter(Boolean).length;
  while (words.length < waiting) words.push(...prose.words(random, 1));

  let [taken, covered] = [0, 0];
  const written = parts.map(({ kind, text }, at) => {
    const [stretch, previous, next] = [stretches[at], parts[at - 1], parts[at + 1]];
    if (!stretch)
      return kind === 'words' && total > 0 && !next && previous?.text.at(-1) !== '}' ? prose.punctuate(text) : text;
    covered += stretch.bytes;
    const end = Math.min(Math.max(taken + 1, Math.round((words.length * covered) / total)), words.length - --waiting);
    const own = words.slice(taken, (taken = end));
    if (stretch.terms.length > 0) own.splice(1, 0, ...stretch.terms.map((term) => (prose.space ? term : ` ${term} `)));

    const [before, after] = edgesOf(text);
    // The comma keeps the next word from being read as the figure's unit.
    const opening = previous
      ? (previous.kind === 'figure' ? ',' : '') + keptOf(before, previous, before.slice(0, 1))
      : '';
    const isEnd = !next || (waiting === 0 && next.kind === 'wrap');
    const closing = isEnd ? after.replace(/[^\s.:;!?…。？！：؟]/g, '') : keptOf(after, next, after.slice(-1));
    const run = own.join(prose.space).trim();
    // Emphasis does not close after punctuation if a letter follows.
    const mayPause = closing === ' ' || (!isEnd && next.kind === 'wrap');
    // A stop in mid-run would cut out a sentence that the text may have already.
    const tail = waiting > 0 ? closing.replace(STOPS, '') : closing;
    return (
      prose.punctuate(opening.replace(STOPS, prose.space)) +
      (mayPause ? run : run.replace(PAUSE, '')) +
      prose.punctuate(tail)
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
