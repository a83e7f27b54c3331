import { once } from '../reading/read-document';
import { agree } from './agree';
import { MOST_DIFFERENCES } from './pair-quantities';
import { isStated, kindOf, type Quantity } from './quantity';
import { type Expression, readExpressions } from './read-expressions';
import type { Facts } from './read-facts';

const readAll = ({ quantities, passage, language }: Facts): Expression[] =>
  readExpressions(quantities, passage.prose, language).slice(0, MOST_DIFFERENCES);
const readOnce = once(readAll);

function withWholes(facts: Facts, expressions: readonly Expression[]): Facts {
  if (expressions.length === 0) return facts;
  const members = new Set(expressions.flatMap((expression) => expression.members));
  const others = facts.quantities.filter((quantity) => !members.has(quantity));
  return { ...facts, quantities: [...others, ...expressions.map(({ whole }) => whole)] };
}

/** The expressions whose numbers the other side does not keep one by one. */
function findUnkept(expressions: readonly Expression[], isKept: (member: Quantity) => boolean): Expression[] {
  const counts = (member: Quantity): boolean => isStated(member) || member.value === 0.5;
  return expressions.filter(({ members }) => !members.some(isStated) || !members.filter(counts).every(isKept));
}

/** Puts an expression's amount in the place of its numbers, where the other side has worked it out, rightly or not. */
export function workOut(source: Facts, target: Facts, isClose: boolean): [source: Facts, target: Facts] {
  const isWritten = (one: Quantity): boolean => target.quantities.some((other) => agree(one, other, isClose));
  const isWanted = (other: Quantity, quantities: readonly Quantity[]): boolean =>
    quantities.some((one) => isStated(one) && agree(one, other, isClose));
  const [wanted, written] = [
    findUnkept(readOnce(source), isWritten),
    findUnkept(readAll(target), (other) => isWanted(other, source.quantities)),
  ];
  if (wanted.length + written.length === 0) return [source, target];

  const amounts = [
    ...target.quantities.filter(({ form, value }) => form !== 'hint' || value > 2),
    ...written.map(({ whole }) => whole),
  ];
  const figures = amounts.filter(({ digits, value }) => digits && !Number.isNaN(value)).slice(0, 100);
  const hasFigureInPlace = ({ whole, members }: Expression): boolean => {
    const isLike = (other: Quantity): boolean =>
      whole.clock
        ? other.value < 25 && (other.value % 1 !== 0 || Math.abs(other.value - whole.value) < 1)
        : kindOf(whole) === kindOf(other);
    // The numbers of a time or of "two and a half" would account for a wrong figure.
    const claimants =
      whole.clock || whole.value % 1 === 0.5
        ? source.quantities.filter((one) => !members.includes(one))
        : source.quantities;
    return figures.some((other) => isLike(other) && !isWanted(other, claimants));
  };
  // "Halb acht" is half past seven, but a bare "acht" is not.
  const saysHalf = target.quantities.some(({ value, also }) => value === 0.5 || also.includes(0.25));
  const isWhole = ({ whole }: Expression, other: Quantity): boolean =>
    (whole.value % 1 === 0.5 && whole.value === other.value) ||
    (Boolean(other.digits || !whole.clock || saysHalf) && agree(whole, other, isClose));
  const worked = withWholes(
    source,
    wanted.filter((expression) => amounts.some((other) => isWhole(expression, other)) || hasFigureInPlace(expression)),
  );
  return [
    worked,
    withWholes(
      target,
      written.filter(({ whole }) => isWanted(whole, worked.quantities)),
    ),
  ];
}
