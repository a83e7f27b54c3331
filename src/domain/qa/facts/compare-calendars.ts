import { CALENDAR_WORDS } from '../lexicon/calendar-words';
import { type Discrepancy, type Facts, textOf } from './read-facts';

const isMonth = (value: number): boolean => value <= 12;

function countsOf({ calendar }: Facts): number[] {
  const counts = Array<number>(20).fill(0);
  for (const { value } of calendar) counts[value]!++;
  return counts;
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
        written[value]! > wanted[value]! &&
        (!isNamed || end - start > 4),
    );
    const isInDigits =
      isMonth(lost.value) &&
      target.quantities.some(({ form, value, parts }) => form === 'figure' && (parts ?? [value]).includes(lost.value));
    if (isInDigits && !instead) continue;
    if (target.passage.prose.includes(textOf(source, lost)) && !isNamed) continue;
    if (instead) yield { severity: 'doubt', lost, instead };
    // In other languages a month's name may be another word.
    else if (!isNamed && source.language === 'en') yield { severity: isMonth(lost.value) ? 'doubt' : 'warning', lost };
  }
}
