import { CONCEPT_LANGUAGES } from '../lexicon/concepts';
import { answersTo, type Call, type Echoes, KEY_COUNT } from '../reading/read-echoes';

export type Rates = [name: number, figure: number, concept: number, grammar: number, loan: number];
export type Sides = readonly (readonly [caller: Echoes, answerer: Echoes])[];

/** How one side of a translation answers the other. */
export interface Answering {
  /** The share of each kind of call that is answered in its place, beyond chance. */
  rates: Rates;
  /** In how many of its blocks each key is answered, and how long they are together. */
  counts: Uint16Array;
  size: number;
}

/** Usual for professional translations, between languages whose concepts are listed and between others. */
const USUAL_RATES: Rates = [0.6, 0.7, 0.6, 0.5, 0.15];
const UNLISTED_RATES: Rates = [0.3, 0.7, 0, 0, 0.05];
/** How often a key turns up in `USUAL_SIZE` characters of any text. */
const USUAL_COUNTS: Rates = [0.15, 0.05, 0.3, 1.5, 0.2];
const USUAL_SIZE = 800;
/** The usual rates weigh as much as so many calls. */
const USUAL_CALLS = 10;
const MEASURED_SIZE = 2500;
/** Even a translator who keeps every name may write "he" for one. */
const HIGHEST_RATE = 0.85;
const SUREST = 0.95;

export function isAnswered({ keys }: Call, other: Echoes): boolean {
  for (let at = 0; at < keys.length; at++) if (answersTo(other, keys[at]!)) return true;
  return false;
}

/** How likely this translator is to answer a call. */
function rateOf({ kind, firmness }: Call, { rates }: Answering): number {
  const rate = rates[kind];
  return Math.min(SUREST, (rate * firmness) / (1 - rate + rate * firmness));
}

/** The odds of an answer by chance, going by the rest of the text: an article's own subject is in any of its blocks. */
export function chanceOdds({ kind, keys }: Call, other: Echoes, { counts, size }: Answering): number {
  let elsewhere = 0;
  for (let at = 0; at < keys.length; at++) {
    const count = counts[keys[at]!]! - (answersTo(other, keys[at]!) ? 1 : 0);
    if (count > elsewhere) elsewhere = count;
  }
  return ((other.size + 10) * (elsewhere + USUAL_COUNTS[kind])) / (Math.max(0, size - other.size) + USUAL_SIZE);
}

/** How these blocks would answer if their translator were a usual one. */
export function expectAnswering(blocks: readonly Echoes[], languages: readonly string[]): Answering {
  const isListed = languages.every((language) => CONCEPT_LANGUAGES.includes(language));
  const answering = { rates: isListed ? USUAL_RATES : UNLISTED_RATES, counts: new Uint16Array(KEY_COUNT), size: 0 };
  for (const { keys, size } of blocks) {
    for (const key of keys) answering.counts[key]!++;
    answering.size += size;
  }
  return answering;
}

/** `rates` are drawn toward the usual where calls are few, and `proven` toward nothing. */
export function measureAnswering(sides: Sides, languages: readonly string[]): Answering & { proven: Rates } {
  const answering = expectAnswering(
    sides.map(([, other]) => other),
    languages,
  );
  const [calls, kept] = [new Float64Array(5).fill(USUAL_CALLS), new Float64Array(5)];
  // A few blocks from all over the text show its rates well enough.
  const stride = Math.max(1, Math.ceil(answering.size / MEASURED_SIZE));
  for (const [one, other] of sides.length < 4 * stride ? sides : sides.filter((_, at) => at % stride === stride - 1)) {
    for (const call of one.calls) {
      const silence = 1 / (1 + chanceOdds(call, other, answering));
      calls[call.kind]! += silence;
      kept[call.kind]! += isAnswered(call, other) ? silence : silence - 1;
    }
  }
  const rates = Array.from(answering.rates, (usual, kind) =>
    Math.min(HIGHEST_RATE, Math.max(0, (kept[kind]! + USUAL_CALLS * usual) / calls[kind]!)),
  ) as Rates;
  const proven = rates.map((_, kind) => kept[kind]! / calls[kind]!) as Rates;
  return { rates, counts: answering.counts, size: answering.size, proven };
}

/** The log odds that `other` renders all but a share of these calls, wherever they stand, rather than all of them. */
export function thinness(calls: readonly Call[], other: Echoes, answering: Answering, share: number): number {
  let odds = 1;
  for (const call of calls.slice(0, 200)) {
    const rate = rateOf(call, answering);
    odds *= isAnswered(call, other) ? 1 - 0.8 * share : (1 - rate * (1 - share)) / (1 - rate);
  }
  return Math.log(odds);
}

/** The log odds that `other` does not render these calls: above 0 where it is silent, and below 0 where it answers. */
export function strangeness(calls: readonly Call[], other: Echoes, answering: Answering): number {
  let odds = 1;
  let logOdds = 0;
  for (const call of calls) {
    const rate = rateOf(call, answering);
    odds *= isAnswered(call, other) ? 1 + rate / chanceOdds(call, other, answering) : 1 - rate;
    if (odds < 1e100 && odds > 1e-100) continue;
    logOdds -= Math.log(odds);
    odds = 1;
  }
  return logOdds - Math.log(odds);
}
