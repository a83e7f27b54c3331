import { languageName } from '@/domain/languages';
import { DETECTABLE, SAME_LANGUAGE } from '../lexicon/language-profiles';
import { findForeign, type Foreign } from '../reading/find-foreign';
import { once, type Passage } from '../reading/read-document';
import { excerpt, quotedRanges } from '../reading/read-sentences';
import { bitOf, type Word } from '../reading/read-words';
import type { Fault, Subject } from '../subject';

const hashesIn = once((passage: Passage) => new Set(passage.words.map((word) => word.hash)));

/** The words that show which language the writer used: no names, no identifiers, nothing quoted from the source. */
function tellingWords(words: readonly Word[], source?: Passage): Word[] {
  const copied = source && hashesIn(source);
  return words.filter((word, at) => {
    if (!word.isCommon && !(at === 0 && word.listedIn)) return false;
    if (!copied?.has(word.hash)) return true;
    return word.listedIn !== 0 && !copied.has(words[at + 1]?.hash ?? 0) && !copied.has(words[at - 1]?.hash ?? 0);
  });
}

/** A text with no source may quote any language, so long as it says something of its own. */
function ownWords(passage: Passage): Word[] {
  if (passage.kind === 'quote') return [];
  const ranges = quotedRanges(passage.prose);
  const quoted = new Uint8Array(ranges.length > 0 ? passage.prose.length : 0);
  for (const [start, end] of ranges) quoted.fill(1, start, end);
  const isCited = passage.cited.join('').length > passage.prose.length / 3;
  return isCited ? [] : tellingWords(passage.words.filter((word) => !quoted[word.start]));
}

/** Check 1: the text, each block and each sentence are in the language asked for. */
export function* checkLanguage({ base, language: code, passages, comparison }: Subject): Iterable<Fault> {
  // Serbian is Croatian to a detector only in Latin letters.
  if (base === 'sr') return;
  const language = SAME_LANGUAGE[base] ?? base;
  if (!DETECTABLE.has(language)) return;
  const sources = new Map(comparison?.pairs.map(({ source, target }) => [target.block, source]));
  const samples = passages
    .filter((passage) => passage.block.by !== 'forge')
    .map((passage) => ({
      passage,
      words: comparison ? tellingWords(passage.words, sources.get(passage.block)) : ownWords(passage),
    }));
  const describe = (what: string, foreign: Foreign): string =>
    `${what} ${foreign.isCertain ? 'is' : 'seems to be'} in ${languageName(foreign.language)}, not ${languageName(code)}.`;

  const own = bitOf(language);
  const isUnlikeOwn = ({ listedIn, spelledIn }: Word): boolean => !((listedIn || spelledIn) & own);
  const faults: Fault[] = [];
  let foreignWords = 0;
  for (const sample of samples) {
    const { passage } = sample;
    const foreign = findForeign([sample], language);
    if (foreign) {
      foreignWords += sample.words.length;
      faults.push([passage, foreign.isCertain && comparison ? 'blocking' : 'doubt', describe('This block', foreign)]);
    } else if (comparison && passage.sentences.length > 1 && own && sample.words.filter(isUnlikeOwn).length > 1) {
      for (const { words, text } of passage.sentences) {
        const stray = findForeign(
          [{ passage, words: tellingWords(words, sources.get(passage.block)) }],
          language,
          false,
        );
        if (stray) faults.push([passage, 'doubt', describe(excerpt(text), stray)]);
      }
    }
  }
  // Blocks that are each too short to tell may be wrong together.
  const whole =
    foreignWords > 0 || samples.every(({ words }) => words.length < 25) ? findForeign(samples, language) : undefined;
  if (whole) yield [null, whole.isCertain ? 'blocking' : 'doubt', describe('The text', whole)];
  if (!whole?.isCertain) yield* faults;
}
