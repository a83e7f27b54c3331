import type { Word } from './read-words';

export interface Sentence {
  text: string;
  words: Word[];
  size: number;
}

const STOP = /[.!?…։।][^\s,]{0,4}\s|[。！？؟]|\n/;

/** An ordinal, two letters with a capital, a few consonants, or a title or month that is usually cut short. */
const SHORTENED =
  /^(?:\d\d|\p{Lu}\p{Ll}|[B-DF-HJ-NP-TV-XZb-df-hj-np-tv-xz][b-df-hj-np-tv-xzś]{1,3}|[Pp]rof|Capt|Sept|Sen|Rep|Gov|Gen|Col|Rev|Det|Sra|Dra|Sig|Inc|Jan|Feb|Aug|Oct|Nov|Dec)$/u;

/** "Mr. Adams", "J. Smith" and "7. Mai" go on, unless a word such as "The" follows. */
function endsSentence(prose: string, last: Word, next: Word): boolean {
  const gap = prose.slice(last.end, next.start);
  const isGreekQuestion = gap.startsWith(';') && next.isCapital && /\p{sc=Greek}/u.test(prose[next.start]!);
  if (!STOP.test(gap)) return isGreekQuestion;
  if (/[\n。！？؟]/.test(gap)) return true;
  if (/[\p{Ll}]/u.test(prose[next.start]!)) return false;
  // '"Stop!" Adams said' goes on.
  if (/[!?]["”“»'’]/.test(gap)) return next.listedIn !== 0 || /\s["„“«]/.test(gap);
  if (!gap.startsWith('. ') && !gap.startsWith('.\u00A0')) return true;
  const word = prose.slice(last.start, last.end);
  const mayBeShortened = word.length === 1 || prose[last.start - 1] === '(' || SHORTENED.test(word);
  return next.isCapital ? !mayBeShortened || (next.listedIn !== 0 && next.end - next.start > 1) : word.length > 5;
}

export function readSentences(prose: string, words: readonly Word[], size: number): Sentence[] {
  const sentences: Sentence[] = [];
  let first = 0;
  let from = 0;
  for (let at = 0; at < words.length; at++) {
    const last = words[at]!;
    const next = at + 1 < words.length ? words[at + 1] : undefined;
    if (next && ((next.start === last.end + 1 && prose[last.end] === ' ') || !endsSentence(prose, last, next)))
      continue;
    const gap = next ? prose.slice(last.end, next.start) : '';
    const to = next ? last.end + Math.max(1, gap.search(/[ \n][^ \n]*$/)) : prose.length;
    const text = prose.slice(from, to).trim();
    words[first]!.opensSentence = true;
    sentences.push({ text, words: words.slice(first, at + 1), size: (size * text.length) / prose.length });
    first = at + 1;
    from = to;
  }
  return sentences;
}

const FINISHED = /[.!?:;…。！？：؟।։][\s"'“”‘’«»)\]」』）*_]{0,6}$/;

export function isFinished(text: string): boolean {
  return FINISHED.test(text.slice(-12));
}

const QUOTED =
  /"[^"\n]{1,600}"|[„“”][^„“”\n]{1,600}[“”"]|«[^«»\n]{1,600}»|»[^«»\n]{1,600}[«»]|[‚‘][^‚‘\n]{1,200}[‘’](?!\p{L})|(?<!\p{L})'[^'\n]{1,200}'(?!\p{L})|「[^「」\n]{1,600}」|\([^()\n]{1,300}\)/gu;

/** Where a text quotes or brackets something. */
export function quotedRanges(prose: string): [start: number, end: number][] {
  return Array.from(prose.matchAll(QUOTED), (match) => [match.index, match.index + match[0].length]);
}

/** A few words of a text, for a finding's message. */
export function excerpt(text: string): string {
  const line = text.replaceAll('\uFFFC', '…').replace(/\s+/g, ' ').trim();
  return `“${line.length > 60 ? `${line.slice(0, 57).replace(/ \S*$|\p{Cs}$/u, '')}…` : line}”`;
}
