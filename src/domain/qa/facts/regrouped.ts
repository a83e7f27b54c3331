import { isStated, kindOf, type Quantity } from './quantity';
import type { Facts } from './read-facts';

const DOTTED_DATE = /^\d\d?\.\d\d?\.\d{4}$/;

/** 03.05.2020 is not in March. */
function hasMonthFirst({ digits = '', parts = [] }: Quantity, other: Facts): boolean {
  const isNamed = (month?: number): boolean => other.calendar.some(({ value }) => value === month && value <= 12);
  return DOTTED_DATE.test(digits) && isNamed(parts[0]) && !isNamed(parts[1]);
}

/** A date in digits agrees with one whose numbers and month are written apart. */
export function isPartOfDate(quantity: Quantity, own: Facts, other: Facts): boolean {
  const countNames = ({ calendar }: Facts, month: number): number =>
    calendar.filter(({ value }) => value === month).length;
  // The 3 of "March 3" is a day.
  const isMonth = (value: number): boolean => value <= 12 && countNames(other, value) > countNames(own, value);
  const isPart = (value: number): boolean =>
    other.quantities.some(({ parts, isWorkedOut }) => !isWorkedOut && parts?.includes(value));
  const isWhole = (value: number): boolean =>
    other.quantities.some((one) => isStated(one) && [value, value + 2000, value - 2000].includes(one.value));
  if (hasMonthFirst(quantity, other)) return false;
  if (quantity.parts && !quantity.digits?.endsWith(':00'))
    return quantity.parts.every((part) => isMonth(part) || isPart(part) || isWhole(part));
  // "2hr 24min 51sec" is 2:24:51.
  const isLap =
    kindOf(quantity) === 'time' &&
    other.quantities.some(({ parts }) => parts?.length === 3 && parts[2]! < 100 && parts[0]! < 10);
  const isBare = quantity.units.length === 0 || quantity.value >= 1900 || isLap;
  return quantity.form === 'figure' && !quantity.clock && isBare && (isMonth(quantity.value) || isPart(quantity.value));
}

/** A lap time or a telephone number may be cut up otherwise: "1min 31.387sec" is "1:31,387". */
export function areRegrouped(lost: readonly Quantity[], spare: readonly Quantity[]): boolean {
  const run = (side: readonly Quantity[]): string =>
    side.map(({ digits }) => digits?.replace(/\D/g, '') ?? '?').join('');
  const isAmount = (one: Quantity): boolean => (kindOf(one) ?? 'time') !== 'time';
  return (
    lost.length !== spare.length &&
    ![...lost, ...spare].some(isAmount) &&
    /^\d{4,}$/.test(run(lost)) &&
    run(lost) === run(spare)
  );
}
