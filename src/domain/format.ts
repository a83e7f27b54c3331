import type { Estimate } from './estimate';

/** "1 page", "1,200 pages". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}

export function dollars(amount: number): string {
  const digits = amount > 0 && amount < 0.1 ? 4 : 2;
  return amount.toLocaleString('en', { style: 'currency', currency: 'USD', maximumFractionDigits: digits });
}

/** "40 ms", "3.2 s", "5 min", "2 h". */
export function duration(seconds: number): string {
  if (seconds < 1) return `${Math.round(seconds * 1000)} ms`;
  if (seconds < 60) return `${seconds.toFixed(1)} s`;
  return seconds < 3600 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

export function describeEstimate({ calls, inputTokens, outputTokens, cost }: Estimate): string {
  if (calls === 0) return 'No model call is needed.';
  const price = cost === null ? 'at a price that Forge does not know' : `about ${dollars(cost)}`;
  return `${counted(calls, 'model call')}, about ${counted(Math.round(inputTokens + outputTokens), 'token')}, ${price}.`;
}
