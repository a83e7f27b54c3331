import { agree } from './agree';
import { isConversion } from './convert';
import { findRival, replacementsOf } from './find-replacements';
import { isInScore, type Ledger, type Loss } from './ledger';
import { contradicts } from './contradicts';
import { leewayOf } from './leeway';
import type { Quantity } from './quantity';
import { type Discrepancy, sentenceAt, textOf } from './read-facts';
import { weighLoss } from './weigh-loss';

function isScoreHalfKept(lost: Quantity, { source, pairs, free }: Ledger): boolean {
  // Odds are read out: "500 to one".
  const isSaidBeside = (match: Quantity): boolean =>
    match.value > 12 && [...free].some(({ value, start }) => value === lost.value && Math.abs(start - match.end) < 10);
  const isOtherHalf = ([one, match]: [Quantity, Quantity]): boolean =>
    (one.start === lost.end + 1 || one.end === lost.start - 1) &&
    match.form === 'figure' &&
    one.units.length === 0 &&
    !isSaidBeside(match);
  return isInScore(lost, source) && !lost.rangeUnits?.length && pairs.some(isOtherHalf);
}

/** Where the end of "seven to nine hours" is kept as a lone figure, its start cannot have been reworded. */
function opensKeptRange(lost: Quantity, { source, target, pairs }: Ledger): boolean {
  const gap = /^(?:[-–]| to | and )/.exec(source.passage.prose.slice(lost.end, lost.end + 5))?.[0];
  if (!gap || lost.form === 'inflected' || lost.units.length > 0) return false;
  const [end, match] = pairs.find(([one]) => one.start === lost.end + gap.length) ?? [];
  if (!end || !match?.digits || end.value <= lost.value || end.value > 20 * lost.value) return false;
  return !target.quantities.some((other) => other.digits && other.end < match.start && match.start - other.end <= 5);
}

/** What a block says twice, a translator may say once; but not a table's cell, nor the time of another sentence. */
function maySayOnce(lost: Quantity, { source, target, pairs }: Ledger): boolean {
  const { sentences } = source.passage;
  if (target.passage.kind === 'table') return false;
  if (!lost.clock || target.passage.sentences.length < sentences.length) return true;
  const sentenceOf = ({ end }: Quantity): number => sentenceAt(end - 1, source);
  return pairs.some(([one]) => one.value === lost.value && sentenceOf(one) === sentenceOf(lost));
}

/** Says what became of a lost number, and takes the spare one that stands in its place. */
export function explainLoss(loss: Loss, ledger: Ledger): Discrepancy | undefined {
  const { lost, isHinted } = loss;
  const { source, target, pairs, spare, isClose } = ledger;
  const rough = [...spare].find((other) => isConversion(lost, other, true));
  if (rough && spare.delete(rough)) return { severity: 'warning', lost, instead: rough };

  const isRepeat = pairs.some(([one, match]) => !one.clock === !lost.clock && agree(lost, match, isClose));
  const candidates = replacementsOf(loss, isRepeat, ledger);
  const instead = candidates.find((other) => contradicts(lost, source, other, target));
  if (instead && spare.delete(instead)) return { severity: 'doubt', lost, instead };
  if (candidates[0]?.form === 'figure' && leewayOf(lost, source, target) !== 'saying' && spare.delete(candidates[0]))
    return { severity: 'warning', lost, instead: candidates[0] };
  if ((lost.value <= 1 || isHinted) && isScoreHalfKept(lost, ledger)) return { severity: 'doubt', lost };

  // A number word in a name, such as "Big Four", is carried over as it is.
  const isCopied = (): boolean => target.passage.prose.toLowerCase().includes(textOf(source, lost).toLowerCase());
  if (isHinted || (lost.form !== 'figure' && (isRepeat || isCopied()))) return undefined;
  if (isClose && opensKeptRange(lost, ledger)) return { severity: 'doubt', lost };
  const rival = isClose && findRival(lost, ledger);
  if (rival) return { severity: 'doubt', lost, instead: rival };
  const severity = weighLoss(lost, source, target, isClose);
  return severity && { severity: isRepeat && maySayOnce(lost, ledger) ? 'warning' : severity, lost };
}
