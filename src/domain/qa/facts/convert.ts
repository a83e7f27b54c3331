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

export function isImperial({ units }: Quantity): boolean {
  return units.some((unit) => unit in METRIC);
}

/** The place of a figure's last digit that is not zero: 10 for 250, and 0.01 for 1.27. */
function lastPlaceOf(written: number): number {
  const [mantissa, exponent] = written.toExponential().split('e') as [string, string];
  return 10 ** (Number(exponent) - (mantissa.split('.')[1]?.length ?? 0));
}

/**
 * Whether `written` is `value` times `factor`. A round figure may be rounded freely: 27.4 may become 25 or 30. One that
 * looks worked out must be so, if only by a rule of thumb such as 1.6 km to the mile.
 */
function isRounded(written: number, value: number, factor: number, isRough: boolean): boolean {
  const exact = value * factor;
  const [off, place] = [Math.abs(written - exact), lastPlaceOf(written)];
  const endsInFive = Math.round(written / place) % 5 === 0;
  if (written > 10 * place && place <= 1 && !endsInFive) {
    const thumbs = (isRough ? [9, 3, 2, 1] : [9, 3, 2]).map((digits) => value * Number(factor.toPrecision(digits)));
    const slack = Math.max((isRough ? 1.3 : 1) * place, 0.003 * exact);
    return off <= 0.12 * exact && thumbs.some((thumb) => Math.abs(written - thumb) < slack);
  }
  if (isRough && off <= Math.max(0.11 * exact, Number.isInteger(written) ? Math.min(0.8, exact / 3) : 0)) return true;
  // A round figure may be rounded the wrong way: 300 kg for 249.
  if (isRough && place >= 10 && off < Math.min(place, exact / 4)) return true;
  const step = endsInFive ? 5 * place : place;
  return off <= Math.max(0.03 * exact, Math.min(0.51 * step, (exact < 10 ? 0.26 : 0.12) * exact));
}

function convertsTemperature(fahrenheit: number, celsius: number, isRough: boolean): boolean {
  // An oven is set in tens.
  const slack = celsius >= 100 && celsius % 5 === 0 ? 5 : isRough && Number.isInteger(celsius) ? 3 : 1;
  return (
    Math.abs(Math.abs(fahrenheit - 32) / 1.8 - celsius) <= slack ||
    // Values carry no sign, and both may be below zero.
    ((fahrenheit <= 40 || fahrenheit > 120) && Math.abs((fahrenheit + 32) / 1.8 - celsius) <= 0.6) ||
    // It may be a difference.
    (fahrenheit <= 60 && Math.abs(fahrenheit / 1.8 - celsius) <= (isRough ? 2 : 0.6))
  );
}

/** What an amount may be multiplied by to state it in another unit of its kind. */
function factorsBetween(from: Unit, to: Unit, isSquare: boolean): number[] {
  const factor = UNITS[from][1] / UNITS[to][1];
  // Areas are named after their lengths.
  if (from === 'acre' && UNITS[to][0] === 'length') return [4046.86 / UNITS[to][1] ** 2];
  // Rain is also measured in litres to the square metre.
  if (to === 'litre' && (from === 'inch' || from === 'mm')) return [1000 * UNITS[from][1]];
  if (UNITS[from][0] !== UNITS[to][0]) return [];
  if (isSquare) return [factor, factor ** 2];
  if (from === 'gallon') return [factor, factor * IMPERIAL_GALLON];
  // Miles an hour become metres a second.
  return from === 'mile' && to === 'm' ? [factor, factor / 3600] : [factor];
}

function converts(source: Quantity, value: number, from: Unit, written: number, to: Unit, isRough: boolean): boolean {
  if (from === to) return false;
  if (from === 'fahrenheit' && to === 'celsius') return convertsTemperature(value, written, isRough);
  if (from === 'celsius' && to === 'fahrenheit') return convertsTemperature(written, value, isRough);
  return factorsBetween(from, to, source.isSquare).some((factor) =>
    METRIC[from] || METRIC[to]
      ? isRounded(written, value, factor, isRough)
      : Math.abs(written - value * factor) <=
        (UNITS[from][0] === 'time' && !source.isWorkedOut ? 0.075 : 0.001) * value * factor,
  );
}

/** Whether a translation's quantity is the source's in another unit, correctly rounded or, with `isRough`, about right. */
export function isConversion(source: Quantity, target: Quantity, isRough = false): boolean {
  const ownUnits = target.rangeUnits ?? target.units;
  return (source.rangeUnits ?? source.units).some((from) =>
    (ownUnits.length > 0 ? ownUnits : target.form !== 'hint' || target.value > 2 ? (METRIC[from] ?? []) : []).some(
      (to) =>
        [source.value, ...source.also.filter((value) => source.form === 'figure' || value % 1 !== 0)].some((value) =>
          converts(source, value, from, target.value, to, isRough),
        ),
    ),
  );
}
