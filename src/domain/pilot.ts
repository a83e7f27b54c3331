import { groupBy, unique } from './collections';
import type { Intent } from './intents';

export const PILOT_SIZE = 3;

/** A few titles to try before the rest: of different intents where possible, so that they show different formats. */
export function pickPilot<Title extends { intent: Intent }>(titles: readonly Title[]): Title[] {
  const firstOfEach = [...groupBy(titles, ({ intent }) => intent).values()].map((group) => group[0]!);
  return unique([...firstOfEach, ...titles]).slice(0, PILOT_SIZE);
}
