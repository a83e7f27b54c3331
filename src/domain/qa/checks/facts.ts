import { agree } from '../facts/agree';
import { compareCalendars } from '../facts/compare-calendars';
import { compareQuantities } from '../facts/compare-quantities';
import { findLostMark } from '../facts/find-lost-mark';
import { openOtherRanges } from '../facts/pair-quantities';
import type { Quantity } from '../facts/quantity';
import { type Facts, readFactsInDigits, type Span, textOf, withCalendar, withWords } from '../facts/read-facts';
import { once, type Passage } from '../reading/read-document';
import { type Fault, isByModel, type Subject } from '../subject';

const readSourceFacts = once((passage: Passage, language: string) => withWords(readFactsInDigits(passage, language)));

function countsInWords({ quantities }: Facts): boolean {
  return quantities.some(({ form }) => form === 'word' || form === 'inflected');
}

/** The usual case: the same figures in the same order, with their units and signs. */
function figuresAgree(source: Facts, target: Facts, isClose: boolean): boolean {
  const count = source.quantities.filter(({ form }) => form === 'figure').length;
  if (count !== target.quantities.length) return false;
  const pairs = target.quantities.map((one, at): [Quantity, Quantity] => [source.quantities[at]!, one]);
  const areAlike = pairs.every(([one, other]) => agree(one, other, isClose) && !openOtherRanges(one, other));
  return areAlike && !(isClose && findLostMark(pairs, source, target));
}

/** Where the words that an adaptation quotes stand in a block. */
function placesOf(quoted: string, { prose }: Passage): Span[] {
  const plain = (text: string): string => text.replace(/\s/g, ' ').toLowerCase();
  const [text, words] = [plain(prose), plain(quoted.replace(/[*_`]/g, '').trim())];
  const places = [];
  for (let start = words ? text.indexOf(words) : -1; start >= 0; start = text.indexOf(words, start + words.length)) {
    const end = start + words.length;
    if (
      !/^\d\d/.test(text.slice(Math.max(0, start - 1), start + Math.min(start, 1))) &&
      !/^\d[.,]?\d/.test(text.slice(end - 1))
    )
      places.push({ start, end });
  }
  return places;
}

function without(facts: Facts, places: readonly Span[]): Facts {
  const isLeft = (fact: Span): boolean => !places.some(({ start, end }) => fact.start < end && start < fact.end);
  return { ...facts, quantities: facts.quantities.filter(isLeft), calendar: facts.calendar.filter(isLeft) };
}

/** Check 7: numbers, dates, amounts and units agree with the source, unless their change was declared. */
export function* checkFacts({ base, comparison }: Subject): Iterable<Fault> {
  if (!comparison) return;
  for (const { source, target } of comparison.pairs) {
    if (target.block.by === 'forge') continue;
    const isClose = isByModel(target) ? comparison.isClose : comparison.isPersonClose;
    let wanted = readSourceFacts(source, comparison.language);
    let written = readFactsInDigits(target, base);
    const numbersAgree = !countsInWords(wanted) && figuresAgree(wanted, written, isClose);
    if (numbersAgree && !wanted.calendar.some(({ isSure }) => isSure)) continue;
    written = numbersAgree ? withCalendar(written) : withWords(written);
    for (const adaptation of target.block.adaptations ?? []) {
      const [from, to] = [placesOf(adaptation.from, source), placesOf(adaptation.to, target)];
      if (from.length > 0 && to.length > 0) [wanted, written] = [without(wanted, from), without(written, to)];
    }

    const discrepancies = [
      ...(numbersAgree ? [] : compareQuantities(wanted, written, isClose)),
      ...(isClose ? compareCalendars(wanted, written) : []),
    ];
    for (const { severity, lost, instead } of discrepancies) {
      const before = lost && `“${textOf(wanted, lost)}”`;
      const after = instead && `“${textOf(written, instead)}”`;
      const message = !after
        ? `The source’s ${before} is missing.`
        : before
          ? `The source says ${before}, but this says ${after}.`
          : `${after} is not in the source.`;
      yield [target, severity, message];
    }
  }
}
