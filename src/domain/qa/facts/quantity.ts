import { type Unit, UNITS } from '../lexicon/unit-words';

/** A number in a text, with what it counts. */
export interface Quantity {
  start: number;
  end: number;
  /** A time of day is its hour, with the minutes as hundredths. A version such as 1.2.3 has no value. */
  value: number;
  /**
   * `figure` is written in digits, and `word` is a number word as listed. `inflected` has an ending, and `hint` only
   * may be a number: it accounts for one, but is never called wrong.
   */
  form: 'figure' | 'word' | 'inflected' | 'hint';
  /** The digits as they are written. */
  digits?: string;
  /** The value before "million" or the like. */
  unscaled?: number;
  /** Other values that it may stand for. */
  also: number[];
  /** Its groups of digits, where they may be separate numbers, as in a date. */
  parts?: number[];
  /** Several, where a word such as "pound" has several meanings. */
  units: Unit[];
  /** Its unit of length may stand for an area. */
  isSquare: boolean;
  /** The unit of the number that closes the range which this one opens. */
  rangeUnits?: Unit[];
  /** The same amount in another unit, as in "5 miles (8 km)". A translation needs only one of them. */
  twin?: Quantity;
  /** A time whose half of the day is stated, or only implied. */
  clock?: 'stated' | 'implied';
  /** "The 1930s" or "the 20th century", which languages count differently. */
  era?: 'decade' | 'century';
  /** What an expression such as "one in five" comes to. */
  isWorkedOut: boolean;
}

/** Every quantity has every field, in one order: they are compared by the thousand, and objects of one shape are quicker. */
export function quantityOf(
  start: number,
  end: number,
  value: number,
  form: Quantity['form'],
  also: number[],
  units: Unit[],
): Quantity {
  const none = undefined;
  return {
    start,
    end,
    value,
    form,
    also,
    units,
    isSquare: false,
    digits: none,
    unscaled: none,
    parts: none,
    rangeUnits: none,
    twin: none,
    clock: none,
    era: none,
    isWorkedOut: false,
  };
}

export function inUnits({ start, end, value, form, also }: Quantity, units: Unit[]): Quantity {
  return quantityOf(start, end, value, form, also, units);
}

export function areEqual(one: number, other: number): boolean {
  return Math.abs(one - other) <= Math.abs(one) * 1e-12;
}

export function kindOf({ units, rangeUnits }: Quantity): string | undefined {
  const [unit] = rangeUnits ?? units;
  return unit && UNITS[unit][0];
}

export function isStated({ form }: Quantity): boolean {
  return form !== 'hint';
}
