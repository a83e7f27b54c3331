import { type Unit, UNITS } from '../lexicon/unit-words';
import type { Quantity } from './quantity';

/** What an imperial measure becomes where the translation's own word for the unit is unknown. */
const METRIC: Partial<Record<Unit, Unit[]>> = {
  mile: ['km'],
  yard: ['m'],
  foot: ['m', 'cm'],
  inch: ['cm', 'mm'],
  lb: ['kg', 'g'],
  oz: ['g'],
  stone: ['kg'],
  gallon: ['litre'],
  acre: ['hectare'],
  fahrenheit: ['celsius'],
};
const IMPERIAL_GALLON = 1.20095;

/** Whether `written` is `exact`, rounded at its own last digit: 27.4 may become 27, 25 or 30, but not 20 or 33. */
function isRounded(written: number, exact: number, isRough: boolean): boolean {
  if (
    isRough &&
    Math.abs(written - exact) <= Math.max(0.11 * exact, Number.isInteger(written) ? Math.min(0.8, exact / 3) : 0)
  )
    return true;
  const [mantissa, exponent] = written.toExponential().split('e') as [string, string];
  const lastPlace = 10 ** (Number(exponent) - (mantissa.split('.')[1]?.length ?? 0));
  // A round figure may be rounded the wrong way: 300 kg for 249.
  if (isRough && lastPlace >= 10 && Math.abs(written - exact) < Math.min(lastPlace, exact / 4)) return true;
  const step = mantissa.endsWith('5') ? 5 * lastPlace : lastPlace;
  return Math.abs(written - exact) <= Math.max(0.03 * exact, Math.min(0.51 * step, (exact < 10 ? 0.26 : 0.12) * exact));
}

function converts(value: number, from: Unit, written: number, to: Unit, isRough: boolean): boolean {
  const [[kind, size], [otherKind, otherSize]] = [UNITS[from], UNITS[to]];
  if (from === to || kind !== otherKind) return false;
  if (kind === 'temperature') {
    const [fahrenheit, celsius] = from === 'fahrenheit' ? [value, written] : [written, value];
    return (
      Math.abs(Math.abs(fahrenheit - 32) / 1.8 - celsius) <= (isRough ? 3 : 1) ||
      // Values carry no sign, and both may be below zero.
      (fahrenheit <= 40 && Math.abs((fahrenheit + 32) / 1.8 - celsius) <= 0.6) ||
      Math.abs(fahrenheit / 1.8 - celsius) <= (isRough ? 2 : 0.6)
    );
  }
  const exact = (value * size) / otherSize;
  if (!METRIC[from] && !METRIC[to]) return Math.abs(written - exact) <= (kind === 'time' ? 0.075 : 0.001) * exact;
  // Square feet and square miles are named after their lengths.
  const other = kind === 'length' ? (exact * size) / otherSize : from === 'gallon' ? exact * IMPERIAL_GALLON : exact;
  // Miles an hour become metres a second.
  const readings = from === 'mile' && to === 'm' ? [exact, exact / 3600] : [exact, other];
  return readings.some((reading) => isRounded(written, reading, isRough));
}

/** Whether a translation's quantity is the source's in another unit, correctly rounded or, with `isRough`, about right. */
export function isConversion(source: Quantity, target: Quantity, isRough = false): boolean {
  const ownUnits = target.rangeUnits ?? target.units;
  return (source.rangeUnits ?? source.units).some((from) =>
    (ownUnits.length > 0 ? ownUnits : target.form !== 'hint' ? (METRIC[from] ?? []) : []).some((to) =>
      [source.value, ...source.also.filter((value) => source.form === 'figure' || value % 1 !== 0)].some((value) =>
        converts(value, from, target.value, to, isRough),
      ),
    ),
  );
}
