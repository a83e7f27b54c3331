import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { Agent, fetch, type Response } from 'undici';
import { isUserError, messageOf, UserError } from '@/domain/errors';
import { resolveAddress } from '@/domain/sources/address';
import { isAllowedHost, isPublicAddress } from '@/domain/sources/private-address';

export interface FetchOptions {
  userAgent: string;
  /** Hosts that may be reached although they are private. */
  allowedHosts: readonly string[];
  headers?: Record<string, string>;
  /** Makes it a POST, which follows no redirect. */
  body?: string;
  /** After decompression. */
  maxBytes?: number;
  /** Keeps the start of a reply that is too large, instead of refusing it. */
  truncates?: boolean;
  /** For each request, with its body. */
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Called for the address and for each redirect, before it is asked for. */
  beforeRequest?(url: URL): Promise<void>;
}

export interface Reply {
  /** After redirects. */
  url: string;
  status: number;
  headers: Response['headers'];
  bytes: Buffer;
}

const MOST_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

function privateHost(host: string): UserError {
  return new UserError(
    `${host} is a private address, which Forge does not visit; an administrator can allow the host in the crawler’s settings, or with --allow-host.`,
    'forbidden',
  );
}

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
const publicLookup: LookupFunction = (hostname, options, done) => {
  lookup(hostname, { ...options, all: true }, (error, addresses) => {
    if (error) done(error, []);
    else if (!addresses.every(({ address }) => isPublicAddress(address))) done(privateHost(hostname), []);
    else if (options.all) done(null, addresses);
    else done(null, addresses[0]!.address, addresses[0]!.family);
  });
};

const guarded = new Agent({ connect: { lookup: publicLookup } });
const unguarded = new Agent();

function agentFor(url: URL, allowedHosts: readonly string[]): Agent {
  if (isAllowedHost(url, allowedHosts)) return unguarded;
  // An IP address is never looked up.
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (isIP(host) && !isPublicAddress(host)) throw privateHost(url.host);
  return guarded;
}

async function readBody(response: Response, { maxBytes = 5_000_000, truncates }: FetchOptions): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const part of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    parts.push(part);
    size += part.length;
    if (size <= maxBytes) continue;
    if (truncates) break;
    throw new UserError(
      `${response.url} is larger than ${maxBytes / 1e6} MB, so it is not read; choose another address.`,
    );
  }
  return Buffer.concat(parts, Math.min(size, maxBytes));
}

async function request(url: URL, options: FetchOptions, dispatcher: Agent): Promise<Reply> {
  const { userAgent, timeoutMs = 30_000, signal, body } = options;
  const timeout = AbortSignal.timeout(timeoutMs);
  try {
    const response = await fetch(url, {
      dispatcher,
      method: body === undefined ? 'GET' : 'POST',
      body,
      redirect: 'manual',
      headers: { 'user-agent': userAgent, ...options.headers },
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    return {
      url: url.href,
      status: response.status,
      headers: response.headers,
      bytes: await readBody(response, options),
    };
  } catch (error) {
    signal?.throwIfAborted();
    const cause = (error as Error).cause ?? error;
    if (isUserError(cause)) throw cause;
    const reason = timeout.aborted
      ? `no answer in ${timeoutMs / 1000} s`
      : ((cause as { code?: string }).code ?? messageOf(cause));
    throw Object.assign(new Error(`${url.host} could not be reached (${reason}).`), { code: 'SITE_UNREACHABLE' });
  }
}

/** A request to addresses that users or websites name. Asking again will not help after a `UserError`, but may after others. */
export async function guardedFetch(address: string, options: FetchOptions): Promise<Reply> {
  let next = resolveAddress(address);
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    if (!next) throw new UserError(`${address} does not lead to a web address; check it in a browser.`);
    const url = new URL(next);
    const agent = agentFor(url, options.allowedHosts);
    await options.beforeRequest?.(url);
    const reply = await request(url, options, agent);
    const location = reply.headers.get('location');
    if (!REDIRECTS.has(reply.status) || !location || options.body !== undefined) return reply;
    // Headers arrive as Latin-1, but sites write addresses in UTF-8.
    next = resolveAddress(Buffer.from(location, 'latin1').toString(), url.href);
  }
  throw new UserError(`${address} redirects more than ${MOST_REDIRECTS} times; use the address that it ends at.`);
}
