import { JobBlocked, JobDeferred } from '@/domain/jobs';
import type { DeeplAccount } from '@/generated/prisma/client';
import { faultOfNetwork } from '@/server/models/wire/send';
import { unseal } from '@/server/sealed';
import { send } from '@worker/delivery/request';

/** Gives the answer's JSON; undefined if what the path names is not there. */
export type Deepl = (method: string, path: string, body?: object) => Promise<unknown>;

const THROTTLED_SECONDS = 10;

/** A passing fault that DeepL itself has reported. */
export class DeeplFault extends Error {}

/** DeepL bills no request that it has refused, or that never reached it. */
export function isUnbilled(error: unknown): boolean {
  if (error instanceof JobBlocked || error instanceof JobDeferred || error instanceof DeeplFault) return true;
  const network = (error as { cause?: { cause?: unknown } }).cause?.cause;
  return network instanceof Error && faultOfNetwork(network).kind === 'unreachable';
}

function badKey(cause: string): JobBlocked {
  return new JobBlocked('DEEPL_REFUSED', `${cause}; paste the key again in the DeepL settings, then retry.`);
}

export function connectDeepl({ baseUrl, sealedKey }: DeeplAccount, secret: string, signal: AbortSignal): Deepl {
  const key = unseal(sealedKey, secret);
  if (!key) throw badKey('The DeepL key was saved under another secret');
  const headers = { authorization: `DeepL-Auth-Key ${key}`, 'content-type': 'application/json' };
  return async (method, path, body) => {
    const response = await send(baseUrl + path, { method, headers, body: JSON.stringify(body) }, signal);
    const { status } = response;
    const text = response.bytes.toString();
    if (response.ok) return text ? JSON.parse(text) : {};
    if (status === 404) return undefined;
    if (status === 429 || status === 529) {
      const seconds = Number(response.headers.get('retry-after')) || THROTTLED_SECONDS * (1 + Math.random());
      throw new JobDeferred('RATE_LIMITED', 'DeepL asks for fewer requests.', seconds);
    }
    if (status >= 500) throw new DeeplFault(`DeepL answered ${status}.`);
    if (status === 401 || status === 403) throw badKey('DeepL refused the key');
    if (status === 456)
      throw new JobBlocked('DEEPL_QUOTA', 'The DeepL account’s quota is used up; raise it, then retry.');
    const said = /"message": ?"([^"]{1,200})/.exec(text)?.[1]?.replaceAll(key, '…') ?? 'no reason given';
    throw new JobBlocked(
      'DEEPL_REFUSED',
      `DeepL answered ${status} (${said}); give this language to the model, then retry.`,
    );
  };
}
