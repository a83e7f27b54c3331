import { isPlainText } from '@/domain/document/document';
import type { Passage } from '../reading/read-document';
import { excerpt, type Sentence } from '../reading/read-sentences';
import type { Word } from '../reading/read-words';
import { type Fault, isByModel, type Subject } from '../subject';

const SHORT_LOOP = 4;
const LONG_LOOP = 60;

function hashOf(words: readonly Word[]): number {
  return words.reduce((hash, word) => (Math.imul(hash, 1_000_003) + word.hash) | 0, 0);
}

/** Six words or more that come twice running, or fewer that come three times or four. Figures and table cells may. */
function findLoop({ words, prose }: Passage, longest: number): string | undefined {
  for (let period = 1; period <= Math.min(longest, words.length / 2); period++) {
    let repeated = 0;
    for (let at = period; at < words.length; at++) {
      repeated = words[at]!.hash === words[at - period]!.hash ? repeated + 1 : 0;
      if (repeated < (period >= 6 ? period : Math.max(3, 2 * period))) continue;
      const text = prose.slice(words[at - repeated - period + 1]!.start, words[at]!.end);
      if (!/[\n\uFFFC]/.test(text) && /\p{L}{3}/u.test(text)) return text;
      repeated = 0;
    }
  }
  return undefined;
}

/** Two sentences that differ a little may well be translated alike. */
function haveLikeSentences(one: Passage, other: Passage): boolean {
  return one.sentences.slice(0, 200).some((sentence) => {
    const hashes = new Set(sentence.words.map((word) => word.hash));
    const isLike = ({ words }: Sentence): boolean =>
      words.filter((word) => hashes.has(word.hash)).length >= 0.6 * Math.max(words.length, sentence.words.length);
    return other.sentences.slice(0, 200).some((rival) => rival !== sentence && isLike(rival));
  });
}

/** Check 11, within one text: no sentence or paragraph comes twice unless the source's does, and no words loop. */
export function* checkRepetition({ passages, comparison, targetWordCount }: Subject): Iterable<Fault> {
  const sources = new Map(comparison?.pairs.map(({ source, target }) => [target.block, source]));
  const seen = new Map<number, { passage: Passage; at: number }>();
  const body = passages.filter((passage) => isByModel(passage) && !isPlainText(passage.block));
  for (const [place, passage] of body.entries()) {
    const source = sources.get(passage.block);
    const longest =
      source && comparison?.isClose && passage.size > 1.1 * comparison.ratio * source.size ? LONG_LOOP : SHORT_LOOP;
    const loop = findLoop(passage, longest);
    if (loop && !(source && findLoop(source, LONG_LOOP))) {
      yield [passage, 'doubt', `${excerpt(loop)} repeats itself.`];
      continue;
    }
    if (passage.kind === 'table') continue;

    let repeatedSize = 0;
    let repeat: { sentence: Sentence; earlier: Passage; isAdjacent: boolean } | undefined;
    for (const [at, sentence] of passage.sentences.entries()) {
      const hash = hashOf(sentence.words);
      const earlier = seen.get(hash);
      seen.set(hash, { passage, at });
      const isAdjacent = earlier?.passage === passage && at - earlier.at <= 2 && passage.kind === 'paragraph';
      if (!earlier || sentence.size < (isAdjacent ? 10 : 30) || sentence.text.includes('\uFFFC')) continue;
      repeatedSize += sentence.size;
      repeat ??= { sentence, earlier: earlier.passage, isAdjacent };
    }
    if (!repeat) continue;
    const { sentence, earlier, isAdjacent } = repeat;
    const earlierSource = sources.get(earlier.block);
    if (source && earlierSource && haveLikeSentences(source, earlierSource)) continue;
    // Reference pages and refrains repeat a line on purpose; a long paragraph or a stutter is a fault in any text.
    const isParagraph = passage.kind === 'paragraph' && repeatedSize > 0.9 * passage.size;
    const isStutter = isAdjacent
      ? sentence.size >= 30
      : isParagraph && passage.size >= 60 && body[place - 1] === earlier;
    const isFault =
      comparison?.isClose || isStutter || (isParagraph && passage.size > (comparison || targetWordCount ? 120 : 200));
    yield [passage, isFault ? 'doubt' : 'warning', `${excerpt(sentence.text)} has been said before.`];
  }
}
