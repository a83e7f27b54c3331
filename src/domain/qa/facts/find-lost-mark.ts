import { UNIT_WORDS, UNITS } from '../lexicon/unit-words';
import { MOST_DIFFERENCES, type Pairing } from './pair-quantities';
import { areEqual, type Quantity } from './quantity';
import type { Discrepancy, Facts } from './read-facts';
import { countMentions } from './read-units';

const BELOW_ZERO =
  /[-−–]\s?\d|m[ieí]+nus|moins|meno|минус|μείον|unter null|sous zéro|bajo cero|sotto zero|onder nul|pakka|mr[aáoó]z|frost|negativ|külma|šalč|sal[aāu]|fagy|sub zero|под нулата|pod nul|ispod nul|pod ničlo|taħt iż-żero|faoi bhun|υπό το μηδέν|零下|マイナス/i;

function isNegative({ start }: Quantity, { passage }: Facts): boolean {
  return /(?:^|[\s(])[-−]$/.test(passage.prose.slice(Math.max(0, start - 2), start));
}

function hasLostUnit(quantity: Quantity, match: Quantity, { passage, language }: Facts): boolean {
  const isMarked = quantity.units.some((unit) => UNITS[unit][0] === 'money' || unit === 'percent');
  // 1,100 pounds that have become 500 were no money.
  const isBare =
    match.units.length === 0 &&
    match.form !== 'inflected' &&
    areEqual(quantity.value, match.value) &&
    !match.rangeUnits &&
    language in UNIT_WORDS;
  return isMarked && !quantity.isWorkedOut && isBare && countMentions(passage.prose, quantity.units, language) === 0;
}

/** The same number may still have lost its sign, its currency or its per cent. */
export function findLostMark(pairs: Pairing['pairs'], source: Facts, target: Facts): Discrepancy | undefined {
  const suspects = pairs.filter(([one, match]) => one.units.length > match.units.length || isNegative(one, source));
  for (const [lost, instead] of suspects.slice(0, MOST_DIFFERENCES)) {
    if (isNegative(lost, source) && !BELOW_ZERO.test(target.passage.prose))
      return { severity: 'doubt', lost: { start: lost.start - 1, end: lost.end }, instead };
    if (hasLostUnit(lost, instead, target)) return { severity: 'doubt', lost, instead };
  }
  return undefined;
}
