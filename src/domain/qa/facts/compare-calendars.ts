import { CALENDAR_WORDS } from '../lexicon/calendar-words';
import { type Discrepancy, type Facts, sentenceAt, textOf } from './read-facts';

const DATE_OPENING = /(?:\d\w{0,2}|\b(?:in|of|since|until|from|last|next|early|late|mid))[ -]$/i;

/** A block with more sentences or names is not compared sentence by sentence. */
const MOST_NAMES = 30;

const isMonth = (value: number): boolean => value <= 12;

function countsOf({ calendar }: Facts): number[] {
  const counts = Array<number>(20).fill(0);
  for (const { value } of calendar) counts[value]!++;
  return counts;
}

function isCopied(name: string, { passage: { prose, words } }: Facts): boolean {
  return words.some(
    ({ start, end }) => end - start === name.length && prose.slice(start, end).toLowerCase() === name.toLowerCase(),
  );
}

/** Whether a translation that keeps to its source's sentences has a name in one whose source lacks it. */
function isOutOfPlace(value: number, start: number, source: Facts, target: Facts): boolean {
  const { length } = source.passage.sentences;
  if (
    length !== target.passage.sentences.length ||
    Math.max(length, source.calendar.length, target.calendar.length) > MOST_NAMES
  )
    return false;
  const own = sentenceAt(start, target);
  const named = source.calendar.filter((word) => sentenceAt(word.start, source) === own);
  return named.length > 0 && named.every((word) => word.value !== value);
}

/** Months and weekdays. Translators often leave a weekday out, so only a changed one holds a text. */
export function* compareCalendars(source: Facts, target: Facts): Iterable<Discrepancy> {
  if (source.calendar.length === 0 || !(target.language in CALENDAR_WORDS)) return;
  const [wanted, written] = [countsOf(source), countsOf(target)];
  for (const lost of new Map(
    source.calendar.filter(({ isSure }) => isSure).map((word) => [word.value, word]),
  ).values()) {
    if (written[lost.value]! >= wanted[lost.value]!) continue;
    const isNamed = written[lost.value]! > 0;
    const instead = target.calendar.find(
      ({ value, isSure, start, end }) =>
        isSure &&
        isMonth(value) === isMonth(lost.value) &&
        (written[value]! > wanted[value]! || isOutOfPlace(value, start, source, target)) &&
        (!isNamed || end - start > 4),
    );
    const isInDigits =
      isMonth(lost.value) &&
      target.quantities.some(({ form, value, parts }) => form === 'figure' && (parts ?? [value]).includes(lost.value));
    if (isInDigits && !instead) continue;
    if (!isNamed && isCopied(textOf(source, lost), target)) continue;
    const { prose } = source.passage;
    const [before, after] = [
      prose.slice(Math.max(0, lost.start - 12), lost.start),
      prose.slice(lost.end, lost.end + 8),
    ];
    // "Friday night" is the night before Saturday in much of Europe.
    const isNight =
      instead && !isMonth(lost.value) && (instead.value - lost.value + 7) % 7 === 1 && after.startsWith(' night');
    // With nothing that makes it a date, April or June may be a person.
    const isDate = isMonth(lost.value) && (DATE_OPENING.test(before) || /^\.? \d/.test(after));
    if (instead) yield { severity: isNight ? 'warning' : 'doubt', lost, instead };
    // In other languages a month's name may be another word.
    else if (!isNamed && source.language === 'en') yield { severity: isDate ? 'doubt' : 'warning', lost };
  }
}
