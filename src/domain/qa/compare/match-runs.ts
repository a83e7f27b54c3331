/** So many items of the source, from `from` on, against so many of the translation, from `to` on. */
export interface Run {
  from: number;
  sources: number;
  to: number;
  targets: number;
}

const STEPS = [
  [1, 1],
  [1, 0],
  [0, 1],
  [2, 1],
  [1, 2],
  [2, 2],
  [3, 1],
  [1, 3],
] as const;
const LEAST_BAND = 6;
const WIDEST_BAND = 40;

/** The cheapest way to match two sequences in order. It looks only near the diagonal, so its time is linear. None may be found. */
export function matchRuns(sources: number, targets: number, costOf: (run: Run) => number): Run[] {
  const slope = targets / Math.max(1, sources);
  const band = Math.min(LEAST_BAND + Math.abs(sources - targets), WIDEST_BAND) + Math.ceil(slope);
  const best = new Map<number, { cost: number; run?: Run }>([[0, { cost: 0 }]]);
  const keyOf = (from: number, to: number): number => from * (targets + 1) + to;
  for (let from = 0; from <= sources; from++) {
    const middle = Math.round(from * slope);
    for (let to = Math.max(0, middle - band); to <= Math.min(targets, middle + band); to++) {
      const reached = best.get(keyOf(from, to));
      if (!reached) continue;
      for (const [down, across] of STEPS) {
        if (from + down > sources || to + across > targets) continue;
        const run = { from, sources: down, to, targets: across };
        const cost = reached.cost + costOf(run);
        const key = keyOf(from + down, to + across);
        if (cost < (best.get(key)?.cost ?? Infinity)) best.set(key, { cost, run });
      }
    }
  }
  const runs: Run[] = [];
  for (let run = best.get(keyOf(sources, targets))?.run; run; run = best.get(keyOf(run.from, run.to))?.run)
    runs.push(run);
  return runs.reverse();
}

export function sidesOf<Item>(run: Run, sources: readonly Item[], targets: readonly Item[]): [Item[], Item[]] {
  return [sources.slice(run.from, run.from + run.sources), targets.slice(run.to, run.to + run.targets)];
}
