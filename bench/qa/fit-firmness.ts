import { alignSentences } from '@/domain/qa/compare/align-sentences';
import { chanceOdds, isAnswered } from '@/domain/qa/compare/echoes';
import type { Article } from './corpus';
import { weighedBlocks } from './examples';

/** Calls that were answered beyond chance, and calls that were not: as counted, and as their translators' rates predict. */
interface Tally {
  kept: number;
  dropped: number;
  expectedKept: number;
  expectedDropped: number;
}

/** So many usual calls are added to each sense's, which leaves a rare one near zero. */
const USUAL_CALLS = 12;
const LEAST_NOTED = 0.2;

function logOddsOf({ kept, dropped, expectedKept, expectedDropped }: Tally): number {
  const usual = (USUAL_CALLS * expectedKept) / (expectedKept + expectedDropped);
  const odds = (yes: number, no: number): number => (Math.max(0, yes) + usual) / (no + USUAL_CALLS - usual);
  const logOdds = Math.log(odds(kept, dropped) / odds(expectedKept, expectedDropped));
  return Math.abs(logOdds) > LEAST_NOTED ? Number(logOdds.toFixed(1)) : 0;
}

/** For each sense, the log odds that it is echoed, above the usual: as an English word, and as one of another language. */
export function fitFirmness(articles: readonly Article[]): Record<string, number[]> {
  const tallies = new Map<string, Tally[]>();
  const empty = (): Tally => ({ kept: 0, dropped: 0, expectedKept: 0, expectedDropped: 0 });
  for (const { texts } of articles) {
    const { en: source, ...translations } = texts;
    // Translations of one source do much the same with its words.
    const weight = 1 / Math.sqrt(Object.keys(translations).length);
    const blocks = Object.entries(translations).flatMap(([language, target]) =>
      weighedBlocks({ source: source!, target, language }),
    );
    for (const [pair, comparison] of blocks) {
      for (const bead of alignSentences(pair, comparison)) {
        for (const [side, answering] of [comparison.forward, comparison.backward].entries()) {
          const other = bead[1 - side]!.whole;
          for (const call of bead[side]!.whole.calls) {
            if (!tallies.has(call.sense)) tallies.set(call.sense, [empty(), empty()]);
            const tally = tallies.get(call.sense)![side]!;
            const [telling, rate] = [weight / (1 + chanceOdds(call, other, answering)), answering.rates[call.kind]];
            const dropped = isAnswered(call, other) ? 0 : weight;
            tally.kept += telling - dropped;
            tally.dropped += dropped;
            tally.expectedKept += telling * rate;
            tally.expectedDropped += telling * (1 - rate);
          }
        }
      }
    }
  }
  const fitted = [...tallies].map(([sense, sides]): [string, number[]] => [sense, sides.map(logOddsOf)]);
  return Object.fromEntries(fitted.filter(([, sides]) => sides.some(Boolean)).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}
