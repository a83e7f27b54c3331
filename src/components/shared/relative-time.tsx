'use client';

import { type ReactNode, useSyncExternalStore } from 'react';

const FORMAT = new Intl.RelativeTimeFormat('en', { style: 'short' });
const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function describe(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const unit = UNITS.find(([, length]) => Math.abs(seconds) >= length);
  if (unit) return FORMAT.format(Math.round(seconds / unit[1]), unit[0]);
  return seconds > 5 ? 'in under a minute' : 'just now';
}

function onTick(notify: () => void): () => void {
  const timer = setInterval(notify, 15_000);
  return () => clearInterval(timer);
}

/** Filled in by the browser, whose clock and time zone may not be the server's. */
export function RelativeTime({ date, className }: { date: Date; className?: string }): ReactNode {
  const text = useSyncExternalStore(
    onTick,
    () => describe(date),
    () => '',
  );
  return (
    <time dateTime={date.toISOString()} title={text && date.toLocaleString()} className={className}>
      {text}
    </time>
  );
}
