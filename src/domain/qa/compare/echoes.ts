import { answersTo, type Echoes } from '../reading/read-echoes';

/** The share of a side's names, and of its other long words, that the other side echoes. */
export type EchoRates = Record<'name' | 'word', number>;

type Sides = readonly (readonly [caller: Echoes, answerer: Echoes])[];

/** Even a translator who keeps every name may write "he" for one. */
const HIGHEST_RATE = 0.8;

function answeredNames({ names }: Echoes, other: Echoes): number {
  let count = 0;
  for (const sounds of names) if (answersTo(other, sounds[0]) || answersTo(other, sounds[1])) count++;
  return count;
}

function answered(sounds: readonly number[], other: Echoes): number {
  let count = 0;
  for (const sound of sounds) if (answersTo(other, sound)) count++;
  return count;
}

/** How likely a text is to answer a call by chance. */
function chanceIn({ answerCount }: Echoes): number {
  return 1 - 0.99 * Math.exp(-answerCount / 300);
}

/** How often callers are answered, beyond chance. Figures do not count: they come back in any rendering. */
export function measureRates(sides: Sides): EchoRates {
  let [names, words, keptNames, keptWords] = [3, 8, 0, 0];
  for (const [one, other] of sides) {
    const chance = chanceIn(other);
    names += one.names.length * (1 - chance);
    words += one.words.length * (1 - chance);
    keptNames += answeredNames(one, other) - one.names.length * chance;
    keptWords += answered(one.words, other) - one.words.length * chance;
  }
  const bounded = (rate: number): number => Math.min(HIGHEST_RATE, Math.max(0, rate));
  return { name: bounded(keptNames / names), word: bounded(keptWords / words) };
}

/** By how many standard deviations each caller is answered better by its own translation than by another block's. */
function measureBond(sides: Sides): number {
  const sorted = sides
    .filter(([, other]) => other.answerCount > 0)
    .toSorted(([, a], [, b]) => a.answerCount - b.answerCount);
  let [ownOnly, otherOnly] = [0, 0];
  for (const [at, [one, own]] of sorted.entries()) {
    // A block of about the same length answers as much by chance.
    const other = (sorted[at ^ 1] ?? sorted[at - 1])?.[1];
    for (const sound of [...one.words, ...one.names.map(([short]) => short)]) {
      const lead = Number(answersTo(own, sound)) - Number(other !== undefined && answersTo(other, sound));
      if (lead > 0) ownOnly++;
      else if (lead < 0) otherOnly++;
    }
  }
  return (ownOnly - otherOnly) / Math.sqrt(ownOnly + otherOnly + 1);
}

/** Whether the echoes show a close rendering. One name that a glossary has every block repeat shows nothing. */
export function showsBond(sides: Sides, { name, word }: EchoRates): boolean {
  const kept = new Set(
    sides.flatMap(([one, other]) => one.names.flatMap(([short]) => (answersTo(other, short) ? short : []))),
  );
  const keepsNames = kept.size >= 3 && name > 0.18;
  if (keepsNames && name > 0.4) return true;
  return (keepsNames || word > 0.1) && measureBond(sides) > (keepsNames ? 1.5 : 3.2);
}

/** The log odds that `other` does not render `one`: above 0 where it is silent, and below 0 where it answers. */
export function strangeness(one: Echoes, other: Echoes, rates: EchoRates): number {
  const chance = chanceIn(other);
  const odds = (calls: number, answers: number, rate: number): number =>
    -answers * Math.log1p((rate * (1 - chance)) / chance) - (calls - answers) * Math.log1p(-rate);
  // A figure that is silent may have been converted or spelt out.
  const figures = answered(one.figures, other);
  return (
    odds(one.names.length + figures, answeredNames(one, other) + figures, rates.name) +
    odds(one.words.length, answered(one.words, other), rates.word)
  );
}
