import { compareCalendars } from '../facts/compare-calendars';
import { compareQuantities } from '../facts/compare-quantities';
import { type Facts, readFacts, type Span, textOf } from '../facts/read-facts';
import { once, type Passage } from '../reading/read-document';
import type { Fault, Subject } from '../subject';

const readSourceFacts = once(readFacts);

function statesFacts({ quantities, calendar }: Facts): boolean {
  return quantities.some(({ form }) => form !== 'hint') || calendar.some(({ isSure }) => isSure);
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
    let wanted = readSourceFacts(source, comparison.language);
    if (target.block.by === 'forge' || (!statesFacts(wanted) && !/\d/.test(target.prose))) continue;
    let written = readFacts(target, base);
    for (const adaptation of target.block.adaptations ?? []) {
      const [from, to] = [placesOf(adaptation.from, source), placesOf(adaptation.to, target)];
      if (from.length > 0 && to.length > 0) [wanted, written] = [without(wanted, from), without(written, to)];
    }
    const { isClose } = comparison;
    const discrepancies = [
      ...compareQuantities(wanted, written, isClose),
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
