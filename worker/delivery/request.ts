import { messageOf, UserError } from '@/domain/errors';

const TIMEOUT_MS = 120_000;
const PASSING = [408, 409, 425, 429];

/** Sends one request. Redirects are not followed, since they would take the secret along. */
export async function send(url: string | URL, init: RequestInit, signal: AbortSignal): Promise<Response> {
  try {
    const limit = AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]);
    return await fetch(url, { ...init, redirect: 'manual', signal: limit });
  } catch (error) {
    const cause = (error as { cause?: { code?: string } }).cause?.code ?? messageOf(error);
    throw new Error(`${new URL(url).host} cannot be reached (${cause}).`, { cause: error });
  }
}

/** The error for an answer that is no success: a passing fault, or a refusal that a person must mend. */
export function refusal(response: Response, service: string, code: string | undefined, remedy: string): Error {
  const { status, headers } = response;
  const said = `${service} answered ${status}${code ? ` (${code.slice(0, 200)})` : ''}`;
  const isLimited = headers.has('retry-after') || headers.get('x-ratelimit-remaining') === '0';
  if (status >= 500 || PASSING.includes(status) || isLimited) return new Error(`${said}.`);
  return new UserError(`${said}; ${status < 400 ? 'connect again with the address that it redirects to' : remedy}.`);
}
