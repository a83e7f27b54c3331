import { explainLoss } from './explain-loss';
import { findLostMark } from './find-lost-mark';
import { isInSource, type Loss } from './ledger';
import { MOST_DIFFERENCES, pairQuantities } from './pair-quantities';
import { isStated } from './quantity';
import type { Discrepancy, Facts } from './read-facts';
import { areRegrouped, isPartOfDate } from './regrouped';
import { traceLoss } from './trace-loss';
import { contradictsItsTwin, weighAddition } from './weigh-addition';
import { countsDecade } from './weigh-loss';
import { workOut } from './work-out';

/** `isClose` says whether the translation may be expected to keep what its source says in words. */
export function* compareQuantities(wanted: Facts, written: Facts, isClose: boolean): Iterable<Discrepancy> {
  const [source, target] = workOut(wanted, written, isClose);
  const pairing = pairQuantities(source, target, isClose);
  const { pairs, free } = pairing;
  const unmarked = isClose && findLostMark(pairs, source, target);
  if (unmarked) yield unmarked;

  if (pairing.lost.length === 0 && free.size === 0) return;
  const decades = source.quantities.filter(({ era }) => era === 'decade');
  const spare = [...free]
    .filter(isStated)
    .slice(0, MOST_DIFFERENCES)
    .filter((other) => !isPartOfDate(other, target, source) && !decades.some((decade) => countsDecade(decade, other)));
  if (areRegrouped(pairing.lost, spare)) return;
  const ledger = { pairs, lost: pairing.lost, free, source, target, isClose, spare: new Set(spare) };
  const losses = pairing.lost
    .filter((lost) => !isPartOfDate(lost, source, target))
    .map((lost) => traceLoss(lost, ledger));
  // A figure that has left no trace has the first claim to a spare number.
  const turnOf = ({ lost, isHinted }: Loss): number => 2 * Number(isHinted) + Number(lost.form !== 'figure');
  for (const loss of losses.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    const discrepancy = explainLoss(loss, ledger);
    if (discrepancy) yield discrepancy;
  }

  // The numbers after the last difference that was looked at have not been paired.
  for (const instead of pairing.lost.length < MOST_DIFFERENCES ? ledger.spare : []) {
    if (instead.form !== 'figure') continue;
    if (contradictsItsTwin(instead, source)) {
      const lost = pairs.find(([, match]) => match === instead.twin)?.[0];
      yield { severity: 'doubt', lost, instead };
      continue;
    }
    const isKnown = isInSource(instead, source.quantities, isClose) && !instead.twin;
    const severity = !isKnown && weighAddition(instead, source, target);
    if (severity) yield { severity, instead };
  }
}
