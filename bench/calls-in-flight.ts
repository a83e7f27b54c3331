import { percentile } from './support';

/** A call, as the provider saw it. */
export interface Span {
  start: number;
  end: number;
}

/**
 * The share of the permitted calls that were in flight. `margin` is the share of the calls that is left out at either
 * end; the time after the last call's start always is, since there is then no work for a free slot.
 */
export function shareInFlight(spans: readonly Span[], permitted: number, margin = 0): number {
  const starts = spans.map(({ start }) => start);
  const [from, to] = [percentile(starts, margin), percentile(starts, 1 - margin)];
  const busy = spans.reduce((sum, { start, end }) => sum + Math.max(0, Math.min(end, to) - Math.max(start, from)), 0);
  return busy / (permitted * (to - from));
}
