import type { Settings } from '@/server/settings';

/** Whether a browser sent this request from a page of the console, under whichever name the console was reached. */
export function comesFromConsole({ consoleUrl }: Settings, headers: Headers): boolean {
  const origin = headers.get('origin') ?? '';
  return origin === consoleUrl || URL.parse(origin)?.host === (headers.get('host') ?? '');
}

const STRANGER_BYTES = 16_384;

/** Someone who is not signed in has only a short form to send, so more is refused unread. */
export function isTooLargeForStranger(headers: Headers): boolean {
  return headers.has('transfer-encoding') || Number(headers.get('content-length')) > STRANGER_BYTES;
}
