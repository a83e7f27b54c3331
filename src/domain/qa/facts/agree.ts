import { UNITS } from '../lexicon/unit-words';
import { isConversion } from './convert';
import { areEqual, type Quantity } from './quantity';

/** "1:07" is also 67 seconds, and "1 h 30" an hour and a half. */
function isSpan({ parts, value: time }: Quantity, { value, units }: Quantity): boolean {
  if (parts?.length !== 2) return false;
  const sixtieths = 60 * Math.floor(time) + parts[1]!;
  if (units[0] === 'hour') return value % 1 !== 0 && sixtieths === 60 * value;
  return (units[0] === 'minute' || units[0] === 'second') && sixtieths === value;
}

function isSameTime({ value, isWorkedOut }: Quantity, target: Quantity): boolean {
  if (target.clock !== 'stated' && areEqual(value % 12 || 12, target.value)) return true;
  if (isWorkedOut && areEqual(value + 12, target.value)) return true;
  // 7:30 is "half past seven" or "halb acht".
  const hour = Math.floor(value) % 12;
  return value % 1 !== 0 && !target.digits && [hour || 12, hour + 1].includes(target.value);
}

/** 20% is a fifth. */
function isFractionFor(percent: number, { form, units, value }: Quantity): boolean {
  const isFraction = (form === 'hint' || form === 'inflected') && units.length === 0;
  return isFraction && percent >= 10 && percent <= 50 && (percent * value === 100 || percent === 100 * value);
}

function isSameEra({ era, value }: Quantity, target: Quantity): boolean {
  // The 19th century is also the 1800s, and Italy's "Ottocento".
  if (era === 'century')
    return [value, (value - 1) * 100, (value - 11) * 100].some((name) => [target.value, ...target.also].includes(name));
  // "The mid-90s" may be 95 degrees, and a woman in her late 40s nearly 50.
  const isWithin = value < 100 && value <= target.value && target.value <= value + 10;
  return (isWithin && target.units.length > 0) || [value, value % 100, value + 1900].includes(target.value);
}

function mayBe({ also }: Quantity, value: number): boolean {
  return also.some((other) => areEqual(other, value));
}

function haveSameValue(source: Quantity, target: Quantity): boolean {
  const { value, form, clock, digits, units } = source;
  const isCopy = digits !== undefined && digits === target.digits && !source.unscaled && !target.unscaled;
  if (isCopy && clock === target.clock && clock !== 'stated') return true;
  if (isSpan(source, target) || isSpan(target, source)) return true;
  // A third is 33%, or about 30%.
  if (source.isWorkedOut && units[0] === 'percent' && target.units[0] === 'percent')
    return Math.abs(value - target.value) < Math.min(value % 1 === 0 ? 1 : 4, 0.12 * value);
  // 4.40 is a time, but 4.4 is none.
  if (clock && source.parts && /^\d+[.,]\d$/.test(target.digits ?? '')) return false;
  if ((clock && isSameTime(source, target)) || (units.includes('percent') && isFractionFor(value, target))) return true;
  if (source.era) return isSameEra(source, target);
  // "The twenties" are the 1920s.
  if (form === 'hint' && value < 100 && value % 10 === 0 && target.value === value + 1900) return true;
  // Half is 50 per cent, but not 50 minutes.
  if (value === 50 && target.value === 0.5) return !target.digits && target.units.length + units.length === 0;
  return (
    areEqual(value, target.value) ||
    ((form === 'figure' || form === 'hint' || target.value % 1 !== 0) && mayBe(source, target.value)) ||
    ((target.form !== 'word' || value % 1 !== 0) && mayBe(target, value))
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
  // Only English eras and expressions are read as such, on whichever side they stand.
  const isMirrored = (target.era !== undefined || target.isWorkedOut) && !source.era && haveSameValue(target, source);
  return (
    ((isBare || isMirrored || haveSameValue(source, target)) && !haveOtherUnits(source, target)) ||
    isConversion(source, target)
  );
}
