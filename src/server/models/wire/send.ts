import { LRUCache } from 'lru-cache';
import type { Dispatcher } from 'undici';
import { isLoopback } from '@/domain/loopback';
import type { Fault, HttpReply } from '@/domain/models/classify-error';

export interface HttpRequest {
  url: string;
  method: 'GET' | 'POST';
  headers: Record<string, string>;
  body?: string | Uint8Array;
  proxy?: string;
  signal?: AbortSignal;
}

/** A long draft from a local model takes minutes, and arrives all at once. */
const PATIENCE = { headersTimeout: 900_000, bodyTimeout: 300_000 };
const MOST_REPLY_BYTES = 256 * 2 ** 20;
const NEVER_SENT =
  /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(?:HOST|NET)UNREACH|UND_ERR_(?:CONNECT_TIMEOUT|INVALID_ARG|PRX)|ERR_(?:TLS|SSL))|CERT|SIGNATURE/;

/** Loaded on first use, since many commands call no model. */
let undici: Promise<typeof import('undici')> | undefined;
const dispatchers = new LRUCache<string, Dispatcher>({ max: 32, dispose: (dispatcher) => void dispatcher.close() });

/** A provider's own proxy, or else the one in HTTPS_PROXY and its kin, which never serves this machine. */
async function dispatcherFor(url: URL, proxy: string | undefined): Promise<Dispatcher> {
  const { Agent, EnvHttpProxyAgent, ProxyAgent } = await (undici ??= import('undici'));
  const way = proxy ?? (isLoopback(url.hostname) ? 'direct' : 'environment');
  let dispatcher = dispatchers.get(way);
  if (!dispatcher) {
    const options = { maxResponseSize: MOST_REPLY_BYTES };
    if (proxy) dispatcher = new ProxyAgent({ ...options, uri: proxy });
    else dispatcher = way === 'direct' ? new Agent(options) : new EnvHttpProxyAgent(options);
    dispatchers.set(way, dispatcher);
  }
  return dispatcher;
}

/** One request to a provider. Redirects are not followed, so a key goes to the address it was saved for and no other. */
export async function send({ url: address, proxy, ...request }: HttpRequest): Promise<HttpReply> {
  const url = new URL(address);
  const dispatcher = await dispatcherFor(url, proxy);
  const reply = await dispatcher.request({
    ...request,
    ...PATIENCE,
    origin: url.origin,
    path: url.pathname + url.search,
  });
  return { status: reply.statusCode, headers: reply.headers, text: await reply.body.text() };
}

/** The fault behind an error that `send` threw. */
export function faultOfNetwork(error: unknown): Fault {
  const { code, message } = error as { code?: unknown; message: string };
  const isUnsent = NEVER_SENT.test(String(code)) || message.startsWith('Proxy response');
  return { kind: isUnsent ? 'unreachable' : 'lost', detail: message || String(code) };
}
