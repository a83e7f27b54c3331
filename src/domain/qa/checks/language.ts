import { DEFAULT_LANGUAGE_CODES, languageName } from '@/domain/languages';
import { DETECTABLE, LANGUAGE_PROFILES, SAME_LANGUAGE } from '../lexicon/language-profiles';
import { detectLanguage, weighWords } from '../reading/detect-language';
import { once, type Passage } from '../reading/read-document';
import { excerpt, quotedRanges } from '../reading/read-sentences';
import { bitOf, PROFILED, type Word } from '../reading/read-words';
import type { Fault, Subject } from '../subject';

interface Sample {
  passage: Passage;
  words: Word[];
}

interface Foreign {
  language: string;
  isCertain: boolean;
}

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

function textOf(samples: readonly Sample[]): string {
  let text = '';
  for (const { passage, words } of samples) {
    for (const { start, end } of words.slice(0, 150)) text += `${passage.prose.slice(start, end)} `;
    if (text.length > 700) break;
  }
  return text;
}

/** Words and letters speak first; cld3 must agree with them, or be sure of a text in which they say nothing. */
function findForeign(samples: readonly Sample[], language: string, isThorough = true): Foreign | undefined {
  const words = samples.length === 1 ? samples[0]!.words : samples.flatMap((sample) => sample.words);
  if (!PROFILED.includes(language)) return findForeignToUnprofiled(textOf(samples), language);
  if (words.length < 3) return undefined;
  const leads = weighWords(words, language);
  const leadOf = (rival: string): number => leads[PROFILED.indexOf(rival)] ?? leads[PROFILED.indexOf('en')]!;
  const lead = Math.max(...leads);
  if (lead < (isThorough ? 0 : 2)) return undefined;
  const { neighbours } = LANGUAGE_PROFILES[language]!;
  const leader = ['en', ...neighbours.split(' '), ...PROFILED].find(
    (rival) => rival && rival !== language && leadOf(rival) === lead,
  )!;
  // With nothing against it, a block is looked at again only if it could as well be a neighbour's, and is long enough.
  if (lead === 0 && words.length < 12 && words.some((word) => word.spelledIn)) return undefined;

  const text = textOf(samples);
  const { language: detected, probability } = detectLanguage(text);
  if (detected === language) return lead >= 4 ? { language: leader, isCertain: false } : undefined;
  const agreed = leadOf(detected);
  const named =
    agreed > lead - 2 && (DEFAULT_LANGUAGE_CODES.includes(detected) || words.length > 8) ? detected : leader;
  if (lead >= 3) return { language: named, isCertain: agreed >= 3 || lead >= 5 };
  const isNeighbour = neighbours.includes(detected);
  const isUnspellable = words.every((word) => word.spelledIn === 0);
  const isShown =
    (agreed >= 2 && probability > 0.5) ||
    (agreed >= 1 &&
      DEFAULT_LANGUAGE_CODES.includes(detected) &&
      probability > 0.9 &&
      text.length >= (isNeighbour ? 40 : 50)) ||
    (agreed >= 0 && probability > 0.999 && text.length >= 120) ||
    (lead >= 2 && isNeighbour) ||
    (isUnspellable && text.length >= 20);
  return isShown ? { language: named, isCertain: false } : undefined;
}

function scriptOf(language: string): string | undefined {
  return new Intl.Locale(language).maximize().script;
}

function findForeignToUnprofiled(text: string, language: string): Foreign | undefined {
  if (text.length < 60) return undefined;
  const { language: detected, probability } = detectLanguage(text);
  if (detected === language || probability < 0.99 || !DETECTABLE.has(detected)) return undefined;
  const isOtherScript = scriptOf(detected) !== scriptOf(language);
  return isOtherScript || text.length >= 400
    ? { language: detected, isCertain: isOtherScript && text.length >= 200 }
    : undefined;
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
