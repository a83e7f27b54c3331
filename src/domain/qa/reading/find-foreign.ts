import { DEFAULT_LANGUAGE_CODES } from '@/domain/languages';
import { CONCEPT_LANGUAGES } from '../lexicon/concepts';
import { DETECTABLE, LANGUAGE_PROFILES } from '../lexicon/language-profiles';
import { DETECTED_CHARACTERS, detectLanguage, weighWords } from './detect-language';
import { readConcepts } from './read-concepts';
import type { Passage } from './read-document';
import { PROFILED, type Word } from './read-words';

interface Sample {
  passage: Passage;
  words: Word[];
}

export interface Foreign {
  language: string;
  isCertain: boolean;
}

/** By how many telling words a rival language leads. */
type Leads = (rival: string) => number;

function textOf(samples: readonly Sample[]): string {
  let text = '';
  for (const { passage, words } of samples) {
    for (const { start, end } of words.slice(0, 150)) text += `${passage.prose.slice(start, end)} `;
    if (text.length > DETECTED_CHARACTERS) break;
  }
  return text;
}

/** The language of a text that is not in `language`. Words and letters speak first, since cld3 is slow. */
export function findForeign(samples: readonly Sample[], language: string, isThorough = true): Foreign | undefined {
  const words = samples.length === 1 ? samples[0]!.words : samples.flatMap((sample) => sample.words);
  if (!PROFILED.includes(language)) return findForeignToUnprofiled(textOf(samples), language);
  if (words.length < 3) return undefined;
  const leads = weighWords(words, language);
  const leadOf = (rival: string): number => leads[PROFILED.indexOf(rival)] ?? leads[PROFILED.indexOf('en')]!;
  const lead = Math.max(...leads);
  const { neighbours } = LANGUAGE_PROFILES[language]!;
  if (lead >= 2 || (lead >= 0 && isThorough)) {
    const foreign = confirm(samples, words, language, lead, leadOf);
    if (foreign) return foreign;
  }
  const close = isThorough ? neighbours.split(' ').filter((rival) => rival && leadOf(rival) >= -1) : [];
  return close.length > 0 ? findNeighbourByStems(textOf(samples), language, close, leadOf) : undefined;
}

/** Neighbours share most small words, so in a short text their stems must tell them apart, and cld3 agree. */
function findNeighbourByStems(text: string, language: string, rivals: string[], leadOf: Leads): Foreign | undefined {
  const words = text.split(' ').filter(({ length }) => length > 3);
  const countKnown = (code: string): number =>
    words.filter((word) => readConcepts(word, code).likely.length > 0).length;
  const own = CONCEPT_LANGUAGES.includes(language) ? countKnown(language) : Infinity;
  const marginOf = (rival: string): number => countKnown(rival) - own + leadOf(rival);
  if (own >= words.length || rivals.every((rival) => marginOf(rival) < 1)) return undefined;
  const { language: detected, probability } = detectLanguage(text);
  // cld3 is never sure of Croatian, since it may be Bosnian.
  const isShown = rivals.includes(detected) && marginOf(detected) >= (probability > 0.99 ? 1 : 2);
  return isShown ? { language: detected, isCertain: false } : undefined;
}

/** cld3 must agree with the words and letters, or be sure of a text in which they say nothing. */
function confirm(
  samples: readonly Sample[],
  words: readonly Word[],
  language: string,
  lead: number,
  leadOf: Leads,
): Foreign | undefined {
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
