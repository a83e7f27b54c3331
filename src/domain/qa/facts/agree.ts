import { UNITS } from '../lexicon/unit-words';
import { isConversion } from './convert';
import { areEqual, type Quantity } from './quantity';

function isSpan({ parts, value: time }: Quantity, { value, units }: Quantity): boolean {
  const isShort = units[0] === 'minute' || units[0] === 'second';
  return isShort && parts?.length === 2 && 60 * Math.floor(time) + parts[1]! === value;
}

function haveSameValue(source: Quantity, target: Quantity): boolean {
  if (
    source.digits &&
    source.digits === target.digits &&
    !source.unscaled &&
    !target.unscaled &&
    source.clock === target.clock &&
    source.clock !== 'stated'
  )
    return true;
  // "1:07" is also 67 seconds.
  if (isSpan(source, target) || isSpan(target, source)) return true;
  // A third is 33%, or about 30%.
  if (source.isWorkedOut && source.units[0] === 'percent' && target.units[0] === 'percent')
    return Math.abs(source.value - target.value) < (source.value % 1 === 0 ? 1 : 4);
  // 4.40 is a time, but 4.4 is none.
  if (source.clock && source.parts && /^\d+[.,]\d$/.test(target.digits ?? '')) return false;
  if (source.clock && target.clock !== 'stated' && areEqual(source.value % 12 || 12, target.value)) return true;
  if (source.clock === 'implied' && areEqual(source.value + 12, target.value)) return true;
  // 7:30 is "half past seven" or "halb acht".
  const hour = Math.floor(source.value) % 12;
  if (source.clock && source.value % 1 !== 0 && !target.digits && [hour || 12, hour + 1].includes(target.value))
    return true;
  // 20% is a fifth.
  if (
    source.units.includes('percent') &&
    (target.form === 'hint' || target.form === 'inflected') &&
    target.units.length === 0 &&
    source.value >= 10 &&
    source.value <= 50 &&
    source.value * target.value === 100
  )
    return true;
  // The 19th century is also the 1800s, and Italy's "Ottocento".
  if (source.era === 'century')
    return [source.value, (source.value - 1) * 100, (source.value - 11) * 100].some((value) =>
      [target.value, ...target.also].includes(value),
    );
  // "The mid-90s" may be 95 degrees, and a woman in her late 40s nearly 50.
  const isWithin = source.value < 100 && source.value <= target.value && target.value <= source.value + 10;
  if (source.era && isWithin && target.units.length > 0) return true;
  if (source.form === 'hint' && source.value < 100 && source.value % 10 === 0 && target.value === source.value + 1900)
    return true;
  if (source.era) return [source.value, source.value % 100, source.value + 1900].includes(target.value);
  const hasValue = (quantity: Quantity, value: number): boolean =>
    quantity.also.some((other) => areEqual(other, value));
  // Half is 50 per cent, but not 50 minutes.
  if (target.value === 0.5 && source.value === 50) return source.units.every((unit) => unit === 'percent');
  const isReadAs =
    (source.form === 'figure' || source.form === 'hint' || target.value % 1 !== 0) && hasValue(source, target.value);
  return (
    areEqual(source.value, target.value) ||
    isReadAs ||
    ((target.form !== 'word' || source.value % 1 !== 0) && hasValue(target, source.value))
  );
}

export function haveOtherUnits(source: Quantity, target: Quantity): boolean {
  // 7pm is no 19 kilometres.
  if (source.clock && target.units.some((unit) => UNITS[unit][0] !== 'time')) return !source.parts;
  // "125m" is metres or millions.
  if (source.units.includes('m') && target.unscaled) return false;
  // The 200 of "200 to 250 euros" is in euros.
  const units = target.rangeUnits && UNITS[source.units[0] ?? 'm'][0] === 'money' ? target.rangeUnits : target.units;
  return source.units.length > 0 && units.length > 0 && !source.units.some((unit) => units.includes(unit));
}

/** `isClose` says whether the translation may be expected to keep what its source says in words. */
export function agree(source: Quantity, target: Quantity, isClose: boolean): boolean {
  const isBare = !isClose && source.digits !== undefined && source.digits === target.digits && !target.unscaled;
  return ((isBare || haveSameValue(source, target)) && !haveOtherUnits(source, target)) || isConversion(source, target);
}
