import type { Settings } from '@/server/settings';

/** Whether a browser sent this request from a page of the console, under whichever name the console was reached. */
export function comesFromConsole({ consoleUrl }: Settings, headers: Headers): boolean {
  const origin = headers.get('origin') ?? '';
  return origin === consoleUrl || URL.parse(origin)?.host === (headers.get('host') ?? '');
}
