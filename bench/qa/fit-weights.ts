import { groupBy } from '@/domain/collections';
import type { Signs } from '@/domain/qa/compare/signs';
import type { Suspicion } from '@/domain/qa/compare/suspicions';
import type { Weights } from '@/domain/qa/compare/weigh-suspicions';

export interface Case {
  suspicions: readonly Suspicion[];
  isSpoilt: boolean;
  weight: number;
  /** How likely a spoilt block of its kind of text is to be labelled sound. */
  mislabelled: number;
}

/** One weight: the base of a kind of suspicion, or one of its signs. Signs are fitted in standard deviations from their mean. */
interface Column {
  kind: Suspicion['kind'];
  sign?: keyof Signs;
  mean: number;
  spread: number;
}

/** A suspicion's signs, for the columns from `first` on. */
interface Row {
  first: number;
  values: number[];
}

const STEPS = 300;
const SHRINKAGE = 1;
/** The share of seeded faults that leave no trace. */
const TRACELESS = 0.005;
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function columnsOf(suspicions: readonly Suspicion[]): Column[] {
  return [...groupBy(suspicions, ({ kind }) => kind)]
    .toSorted(([a], [b]) => a.localeCompare(b))
    .flatMap(([kind, own]) => [
      { kind, mean: 0, spread: 1 },
      ...(Object.keys(own[0]!.signs) as (keyof Signs)[]).map((sign) => {
        const values = own.map(({ signs }) => signs[sign]!);
        const mean = sum(values) / values.length;
        return {
          kind,
          sign,
          mean,
          spread: Math.sqrt(sum(values.map((one) => (one - mean) ** 2)) / values.length) || 1,
        };
      }),
    ]);
}

function rowOf({ kind, signs }: Suspicion, columns: readonly Column[]): Row {
  const own = columns.filter((column) => column.kind === kind);
  const values = own.map(({ sign, mean, spread }) => (sign ? (signs[sign]! - mean) / spread : 1));
  return { first: columns.indexOf(own[0]!), values };
}

/** Adds the slope of one block's log loss. The odds that it is spoilt are the sum of its suspicions' odds. */
function addSlope(slope: number[], weights: readonly number[], rows: readonly Row[], one: Case): void {
  const { isSpoilt, weight, mislabelled } = one;
  const odds = rows.map(({ first, values }) =>
    Math.exp(values.reduce((total, value, at) => total + value * weights[first + at]!, 0)),
  );
  const total = sum(odds);
  const spoilt = total / (1 + total);
  // Some labels are wrong, so no single block may pull without limit.
  const pull = (weight * (isSpoilt ? -1 / (spoilt + TRACELESS) : 1 / (1 - spoilt + mislabelled))) / (1 + total) ** 2;
  for (const [row, { first, values }] of rows.entries()) {
    for (let at = 0; at < values.length; at++) slope[first + at]! += pull * odds[row]! * values[at]!;
  }
}

/** Logistic regression, by resilient gradient descent: a weight's step grows while its slope keeps its sign. */
export function fitWeights(cases: readonly Case[]): Weights {
  const columns = columnsOf(cases.flatMap(({ suspicions }) => suspicions));
  const rows = cases.map(({ suspicions }) => suspicions.map((suspicion) => rowOf(suspicion, columns)));
  const weights = columns.map(({ sign }): number => (sign ? 0 : -3));
  const steps = columns.map(() => 0.05);
  let before = columns.map(() => 0);
  for (let turn = 0; turn < STEPS; turn++) {
    const slope = columns.map(({ sign }, at) => (sign ? SHRINKAGE * weights[at]! : 0));
    for (const [at, one] of cases.entries()) addSlope(slope, weights, rows[at]!, one);
    before = slope.map((now, at) => {
      const hasTurned = now * before[at]! < 0;
      steps[at] = Math.min(0.2, steps[at]! * (hasTurned ? 0.5 : now * before[at]! > 0 ? 1.2 : 1));
      if (!hasTurned) weights[at]! -= Math.sign(now) * steps[at]!;
      return hasTurned ? 0 : now;
    });
  }

  const fitted: Partial<Weights> = {};
  for (const [at, { kind, sign, mean, spread }] of columns.entries()) {
    const own = (fitted[kind] ??= { base: weights[at]! });
    if (sign) [own[sign], own.base] = [weights[at]! / spread, own.base - (weights[at]! * mean) / spread];
  }
  return fitted as Weights;
}
