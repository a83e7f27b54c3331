import { CONCEPT, type Echoes, FIGURE, GRAMMAR, NAME } from '../reading/read-echoes';
import { isAnswered, measureAnswering, type Rates, type Sides } from './echoes';

/** By how many standard deviations words are answered better by their own translation than by another one. */
function measureBond(sides: Sides): number {
  const sorted = sides.filter(([, other]) => other.keys.length > 0).toSorted(([, a], [, b]) => a.size - b.size);
  // A word that comes again and again counts once.
  const [ownOnly, otherOnly] = [new Set<number>(), new Set<number>()];
  for (const [at, [one, own]] of sorted.entries()) {
    // A text of about the same length answers as much by chance.
    const other = (sorted[at ^ 1] ?? sorted[at - 1])?.[1];
    for (const call of one.calls) {
      if (call.kind === FIGURE || call.kind === GRAMMAR) continue;
      const lead = Number(isAnswered(call, own)) - Number(other !== undefined && isAnswered(call, other));
      if (lead !== 0) (lead > 0 ? ownOnly : otherOnly).add(call.keys[0]!);
    }
  }
  return (ownOnly.size - otherOnly.size) / Math.sqrt(ownOnly.size + otherOnly.size + 1);
}

/** Blocks that have as many sentences as their sources are taken sentence by sentence, which leaves less to chance. */
function bySentence(sides: Sides): Sides {
  return sides.flatMap(([one, other]): Sides => {
    const isInStep = one.parts.length > 1 && one.parts.length === other.parts.length;
    return isInStep ? one.parts.map((part, at): [Echoes, Echoes] => [part, other.parts[at]!]) : [[one, other]];
  });
}

/** Whether the echoes show a close rendering. Figures, and one name that a glossary has every block repeat, show nothing. */
export function showsBond(
  sides: Sides,
  languages: readonly string[],
  proven: Rates = measureAnswering(sides, languages).proven,
): boolean {
  const [name, , , , loan] = proven;
  if (proven[CONCEPT] > 0.62) return true;
  const kept = new Set(
    sides.flatMap(([one, other]) =>
      one.calls.filter((call) => call.kind === NAME && isAnswered(call, other)).map(({ keys }) => keys[0]),
    ),
  );
  const keepsNames = kept.size >= 3 && name > 0.12;
  if (keepsNames && (name > 0.3 || measureBond(sides) > 1.5)) return true;
  if (proven[CONCEPT] <= 0.22 && loan <= 0.15) return false;
  // Texts on one subject share many concepts by chance, but then no more with their own source than with another.
  const sentences = bySentence(sides);
  const needed = sentences.length < 6 ? 4.4 : proven[CONCEPT] > 0.45 ? 3.1 : 3.6;
  return sentences.length >= 3 && measureBond(sentences) > needed;
}
