import { DEFAULT_LANGUAGE_CODES } from '@/domain/languages';
import { DETECTABLE, LANGUAGE_PROFILES } from '../lexicon/language-profiles';
import { DETECTED_CHARACTERS, detectLanguage, weighWords } from './detect-language';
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

function textOf(samples: readonly Sample[]): string {
  let text = '';
  for (const { passage, words } of samples) {
    for (const { start, end } of words.slice(0, 150)) text += `${passage.prose.slice(start, end)} `;
    if (text.length > DETECTED_CHARACTERS) break;
  }
  return text;
}

/** Words and letters speak first; cld3 must agree with them, or be sure of a text in which they say nothing. */
export function findForeign(samples: readonly Sample[], language: string, isThorough = true): Foreign | undefined {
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
