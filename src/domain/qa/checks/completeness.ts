import type { Comparison, Pair } from '../compare/compare-documents';
import { deviation } from '../compare/length-model';
import type { Suspicion } from '../compare/suspicions';
import { findLikeliestFault } from '../compare/weigh-suspicions';
import type { Passage } from '../reading/read-document';
import { excerpt, isFinished } from '../reading/read-sentences';
import { type Fault, isByModel, type Subject } from '../subject';

const CLOSED = /["“”’«»)\]」』）\uFFFC]$/;
const TRAILS_OFF = /(?:\.\.\.|…)[\])]?$/;
/** Thai and Lao end a sentence with a space. */
const UNPUNCTUATED = new Set(['th', 'lo']);

function ending({ prose }: Passage): string {
  return prose.slice(-12);
}

function isOpenParagraph(passage: Passage, language: string): boolean {
  const isOpen = !isFinished(passage.prose) && !CLOSED.test(ending(passage)) && !UNPUNCTUATED.has(language);
  return isOpen && passage.kind === 'paragraph';
}

/** A translator may forget a full stop, so there must be more to show; a reply that runs out does so at the end. */
function isCutOff(pair: Pair, comparison: Comparison, off: number): boolean {
  const { source, target } = pair;
  if (TRAILS_OFF.test(ending(target))) return off < -1 && !/\.\.\.|…/.test(source.prose);
  if (!isFinished(source.prose) || isFinished(target.prose) || UNPUNCTUATED.has(comparison.targetLanguage))
    return false;
  if (CLOSED.test(ending(target))) return off < -2.5;
  return off < (pair === comparison.pairs.at(-1) ? -1 : comparison.isClose ? -2.5 : -1.5);
}

const SEEMS: Record<Suspicion['kind'], string> = {
  missing: 'seems to be missing',
  cut: 'seems to be translated only in part',
  unfinished: 'seems to break off before its end',
  added: 'seems to have no source',
  padded: 'seems to say more than its source',
  unrelated: 'seems to say something other than its source',
};

function compare(pair: Pair, comparison: Comparison): Fault | undefined {
  const { source, target } = pair;
  if (target.words.length === 0)
    return source.words.length > 3 ? [target, 'blocking', 'The text of this block is missing.'] : undefined;
  if (!isByModel(target) || target.kind === 'title') return undefined;
  const { ratio, isClose } = comparison;
  const off = deviation(source.size, target.size, ratio);
  // A description may be written afresh to fit its place.
  if (target.kind === 'description')
    return off < -8 ? [target, 'doubt', 'Most of the description is missing.'] : undefined;
  if (source.words.length > 3 && target.kind !== 'heading' && isCutOff(pair, comparison, off)) {
    return [
      target,
      off < -6 ? 'blocking' : 'doubt',
      `This breaks off after “…${target.prose.slice(-30).replace(/^\S*\s|^\p{Cs}/u, '')}”.`,
    ];
  }
  const isWeighed = isClose && source.words.length > 0 && !target.block.adaptations?.length;
  const fault = isWeighed ? findLikeliestFault(pair, comparison) : undefined;
  if (fault) {
    const what = fault.sentence ? `The sentence ${excerpt(fault.sentence.text)}` : 'This';
    return [target, 'doubt', `${what} ${SEEMS[fault.kind]}.`];
  }
  if (Math.abs(off) < 5.4)
    return isClose && isOpenParagraph(target, comparison.targetLanguage) && isFinished(source.prose)
      ? [target, 'warning', 'The closing punctuation is missing.']
      : undefined;
  const share = Math.round((100 * target.size) / (Math.max(1, source.size) * ratio));
  const suspicion = off < 0 ? 'something seems to be missing' : 'something seems to have been added';
  return [target, 'doubt', `This has ${share}% of its expected length; ${suspicion}.`];
}

function* checkEnding({ base: language, passages, targetWordCount }: Subject): Iterable<Fault> {
  const last = passages.slice(2).at(-1);
  // A docs site's index pages leave their text to the site's generator; a draft may not.
  const severity = targetWordCount ? 'doubt' : 'warning';
  if (!last) yield [null, severity, 'The article has a title but no text.'];
  if (!last || !isByModel(last)) return;
  if (last.kind === 'heading') yield [last, severity, 'The text ends with a heading.'];
  if (last.size > 60 && isOpenParagraph(last, language) && /[\p{L},]$/u.test(last.block.text.slice(-2))) {
    yield [last, 'doubt', 'The text seems to break off in mid-sentence.'];
  }
}

/** Check 4: nothing is cut off, dropped or invented. */
export function* checkCompleteness(subject: Subject): Iterable<Fault> {
  const { comparison } = subject;
  if (!comparison) return yield* checkEnding(subject);
  for (const pair of comparison.pairs) {
    const fault = compare(pair, comparison);
    if (fault) yield fault;
  }
}
