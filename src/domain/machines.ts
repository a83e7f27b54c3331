/** How far back the charts go, and the minutes that each of their points stands for. */
export const SPANS = {
  hour: { label: 'Last hour', minutes: 60, step: 1 },
  day: { label: 'Last 24 hours', minutes: 1440, step: 10 },
  week: { label: 'Last 7 days', minutes: 10_080, step: 60 },
};
export type Span = keyof typeof SPANS;
export const SPAN_NAMES = Object.keys(SPANS) as Span[];

export interface Disk {
  diskUsed: number;
  diskTotal: number;
}

/** PostgreSQL stops when its disk is full, and a large release or migration can take gigabytes. */
export function isDiskLow({ diskUsed, diskTotal }: Disk): boolean {
  return diskTotal - diskUsed < Math.min(Math.max(1e9, diskTotal * 0.05), 10e9);
}

export function describeBytes(bytes: number): string {
  const [unit, size] = bytes < 1e9 ? ['MB', 1e6] : bytes < 1e12 ? ['GB', 1e9] : ['TB', 1e12];
  return `${(bytes / size).toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`;
}
