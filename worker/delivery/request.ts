import { messageOf, UserError } from '@/domain/errors';

const TIMEOUT_SECONDS = 120;
const PASSING = [408, 409, 425, 429];

export interface Reply extends Pick<Response, 'ok' | 'status' | 'headers'> {
  bytes: Buffer;
}

/** Sends one request and reads all of its answer. Redirects are not followed, since they would take the secret along. */
export async function send(url: string | URL, init: RequestInit, signal: AbortSignal): Promise<Reply> {
  // Inside `AbortSignal.any`, Node 20 may collect an `AbortSignal.timeout` before it fires.
  const patience = new AbortController();
  const timer = setTimeout(
    () => patience.abort(new Error(`no answer in ${TIMEOUT_SECONDS} s`)),
    TIMEOUT_SECONDS * 1000,
  );
  try {
    const response = await fetch(url, {
      ...init,
      redirect: 'manual',
      signal: AbortSignal.any([signal, patience.signal]),
    });
    const { ok, status, headers } = response;
    return { ok, status, headers, bytes: Buffer.from(await response.arrayBuffer()) };
  } catch (error) {
    const cause = (error as { cause?: { code?: string } }).cause?.code ?? messageOf(error);
    throw new Error(`${new URL(url).host} cannot be reached (${cause}).`, { cause: error });
  } finally {
    clearTimeout(timer);
  }
}

/** The error for an answer that is no success: a passing fault, or a refusal that a person must mend. */
export function refusal({ status, headers }: Reply, service: string, code: string | undefined, remedy: string): Error {
  const said = `${service} answered ${status}${code ? ` (${code.slice(0, 200)})` : ''}`;
  const isLimited = headers.has('retry-after') || headers.get('x-ratelimit-remaining') === '0';
  if (status >= 500 || PASSING.includes(status) || isLimited) return new Error(`${said}.`);
  return new UserError(`${said}; ${status < 400 ? 'connect again with the address that it redirects to' : remedy}.`);
}
