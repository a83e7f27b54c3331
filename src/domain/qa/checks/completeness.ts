import type { Comparison, Pair } from '../compare/compare-documents';
import { strangeness } from '../compare/echoes';
import { findStray, weighCut } from '../compare/find-stray';
import { deviation, surprise } from '../compare/length-model';
import type { Passage } from '../reading/read-document';
import { excerpt } from '../reading/read-sentences';
import { type Fault, isByModel, type Subject } from '../subject';

const FINISHED = /[.!?:;…。！？：؟।։][\s"'“”‘’«»)\]」』）*_]{0,6}$/;
const CLOSED = /["“”’«»)\]」』）\uFFFC]$/;
const TRAILS_OFF = /(?:\.\.\.|…)[\])]?$/;
/** Thai and Lao end a sentence with a space. */
const UNPUNCTUATED = new Set(['th', 'lo']);

function ending({ prose }: Passage): string {
  return prose.slice(-12);
}

function isCutOff(pair: Pair, comparison: Comparison, language: string, off: number): boolean {
  const { source, target } = pair;
  if (TRAILS_OFF.test(ending(target))) return off < -1 && !/\.\.\.|…/.test(source.prose);
  if (!FINISHED.test(ending(source)) || FINISHED.test(ending(target)) || UNPUNCTUATED.has(language)) return false;
  if (CLOSED.test(ending(target))) return off < -2.5;
  // A translator may forget a full stop, so there must be more to show; a reply that runs out does so at the end.
  const isAlike = source.sentences.length === target.sentences.length;
  const evidence = isAlike ? weighCut(source.sentences.at(-1)!, target.sentences.at(-1)!, comparison, language) : -off;
  return evidence > (pair === comparison.pairs.at(-1) ? -0.5 : 0.5);
}

/** A block that shares no names or loanwords with its source, where the others do, says something else. */
function isUnrelated({ source, target }: Pair, { forward, backward }: Comparison, off: number): boolean {
  if (target.block.adaptations?.length) return false;
  const odds = [
    strangeness(source.echoes, target.echoes, forward),
    strangeness(target.echoes, source.echoes, backward),
  ];
  // Each side alone may fall silent for good reasons: a name becomes "he", or an abbreviation is spelt out.
  return Math.min(...odds) > 0 && Math.min(odds[0]!, 5) + Math.min(odds[1]!, 5) + surprise(off) > 8;
}

/** What a translator explains in brackets, within a sentence, is no invention. */
function glossLength({ prose }: Passage): number {
  return prose.match(/(?<=[^.!?] )\([^()]{1,100}\)/g)?.join('').length ?? 0;
}

const STRAYS = {
  missing: 'seems to be missing',
  added: 'seems to have no source',
  cut: 'seems to stop short of its source',
};

function compare(pair: Pair, comparison: Comparison, language: string): Fault | undefined {
  const { source, target } = pair;
  if (target.words.length === 0)
    return source.words.length > 3 ? [target, 'blocking', 'The text of this block is missing.'] : undefined;
  if (!isByModel(target) || target.kind === 'title') return undefined;
  const { ratio, isClose } = comparison;
  const off = deviation(source.size, target.size, ratio);
  // A description may be written afresh to fit its place.
  if (target.kind === 'description')
    return off < -8 ? [target, 'doubt', 'Most of the description is missing.'] : undefined;
  if (source.words.length > 3 && target.kind !== 'heading' && isCutOff(pair, comparison, language, off)) {
    return [
      target,
      off < -6 ? 'blocking' : 'doubt',
      `This breaks off after “…${target.prose.slice(-30).replace(/^\S*\s|^\p{Cs}/u, '')}”.`,
    ];
  }
  const stray = isClose ? findStray(pair, comparison, language) : undefined;
  if (stray) return [target, 'doubt', `The sentence ${excerpt(stray.sentence.text)} ${STRAYS[stray.kind]}.`];
  const glosses = off > 1 ? glossLength(target) - glossLength(source) : 0;
  if (glosses > 0 && deviation(source.size, target.size - glosses, ratio) < Math.min(2, off - 1)) return undefined;
  if (Math.abs(off) > 4.5 * (isClose && source.size >= 40 ? 1 : 1.2)) {
    const share = Math.round((100 * target.size) / (Math.max(1, source.size) * ratio));
    const suspicion = off < 0 ? 'something seems to be missing' : 'something seems to have been added';
    return [target, 'doubt', `This has ${share}% of its expected length; ${suspicion}.`];
  }
  return isClose && isUnrelated(pair, comparison, off)
    ? [target, 'doubt', 'This seems to say something other than its source.']
    : undefined;
}

function* checkEnding({ base: language, passages, targetWordCount }: Subject): Iterable<Fault> {
  const last = passages.slice(2).at(-1);
  // A docs site's index pages leave their text to the site's generator; a draft may not.
  const severity = targetWordCount ? 'doubt' : 'warning';
  if (!last) yield [null, severity, 'The article has a title but no text.'];
  if (!last || !isByModel(last)) return;
  if (last.kind === 'heading') yield [last, severity, 'The text ends with a heading.'];
  const isOpen = !FINISHED.test(ending(last)) && !CLOSED.test(ending(last)) && !UNPUNCTUATED.has(language);
  if (last.kind === 'paragraph' && last.size > 60 && isOpen && /[\p{L},]$/u.test(last.block.text.slice(-2))) {
    yield [last, 'doubt', 'The text seems to break off in mid-sentence.'];
  }
}

/** Check 4: nothing is cut off, dropped or invented. */
export function* checkCompleteness(subject: Subject): Iterable<Fault> {
  const { base, comparison } = subject;
  if (!comparison) return yield* checkEnding(subject);
  for (const pair of comparison.pairs) {
    const fault = compare(pair, comparison, base);
    if (fault) yield fault;
  }
}
