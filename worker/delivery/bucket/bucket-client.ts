import { AwsV4Signer } from 'aws4fetch';
import { DomUtils, parseDocument } from 'htmlparser2';
import { UserError } from '@/domain/errors';
import { sha256 } from '@/domain/hash';
import { headersOf } from '@/domain/sync/objects';
import type { Task } from '@worker/delivery/message-stage';
import { refusal, send } from '@worker/delivery/request';

export const REQUESTS_AT_ONCE = 16;

/** Every object that Forge writes carries its project's name and its bytes' hash under these headers. */
const MARK = 'x-amz-meta-forge-project';
const HASH = 'x-amz-meta-forge-sha256';

export interface StoredObject {
  bytes: Buffer;
  etag: string;
  isMarked: boolean;
  /** Some tools keep the headers when they save an edit, and this then no longer fits the bytes. */
  writtenHash: string | null;
}

/** Paths are relative to the connection's folder. A change fails unless the object has the given ETag, or is absent. */
export interface Bucket {
  list(): AsyncIterable<{ path: string; etag: string }>;
  etagOf(path: string): Promise<string | undefined>;
  read(path: string): Promise<StoredObject | undefined>;
  /** Returns the new ETag. */
  write(path: string, bytes: Uint8Array, etag: string | undefined): Promise<string>;
  remove(path: string, etag: string): Promise<void>;
}

interface Answer {
  bytes: Buffer;
  etag: string;
  headers: Headers;
}

const bare = (etag?: string | null): string => etag?.replace(/^W\/|"/g, '') ?? '';

function conditionOf(etag: string | undefined): Record<string, string> {
  if (etag === undefined) return { 'if-none-match': '*' };
  return etag ? { 'if-match': `"${etag}"` } : {};
}

function textsOf(xml: string, ...names: string[]): string[][] {
  const document = parseDocument(xml, { xmlMode: true });
  return names.map((name) => DomUtils.getElementsByTagName(name, document).map((one) => DomUtils.textContent(one)));
}

export function openBucket({ connection: { settings }, secret, signal }: Task<'bucket'>, projectSlug: string): Bucket {
  const base = `${settings.address}/${settings.bucket}`;
  const prefix = settings.folder && `${settings.folder}/`;
  const mark = encodeURIComponent(projectSlug);
  const urlOf = (path: string): string => `${base}/${(prefix + path).split('/').map(encodeURIComponent).join('/')}`;
  const keys = { accessKeyId: settings.user, secretAccessKey: secret, region: settings.region, cache: new Map() };
  const withoutConditions = new Set<string>();

  /** Undefined if there is no such object. */
  async function ask(
    method: string,
    url: string,
    request: { body?: Uint8Array; headers?: Record<string, string>; condition?: Record<string, string> } = {},
  ): Promise<Answer | undefined> {
    const { body } = request;
    const condition = withoutConditions.has(method) ? undefined : request.condition;
    // With the body's hash signed, the store refuses bytes that were damaged on the way.
    const headers = { 'x-amz-content-sha256': request.headers?.[HASH] ?? sha256(''), ...request.headers, ...condition };
    const signed = await new AwsV4Signer({ ...keys, service: 's3', method, url, headers }).sign();
    const response = await send(signed.url, { method, headers: signed.headers, body: body as BodyInit }, signal);
    const { bytes, status } = response;
    if (response.ok) return { bytes, etag: bare(response.headers.get('etag')), headers: response.headers };
    if (status === 501 && condition) {
      withoutConditions.add(method);
      return ask(method, url, request);
    }
    const code = textsOf(bytes.toString(), 'Code')[0]![0];
    const isMissing = status === 404 && (method === 'HEAD' || code === 'NoSuchKey');
    if (status === 412 || (isMissing && method === 'PUT')) {
      throw new Error('Someone changed a file in the bucket during the sync, so it is looked at again.');
    }
    if (isMissing) return undefined;
    throw refusal(
      response,
      'The bucket',
      code,
      'check its name, its region and that the key may list, read, write and delete',
    );
  }

  return {
    async *list() {
      let token: string | undefined;
      do {
        const next = token ? `&continuation-token=${encodeURIComponent(token)}` : '';
        const page = await ask('GET', `${base}?list-type=2&prefix=${encodeURIComponent(prefix)}${next}`);
        const names = ['Key', 'ETag', 'NextContinuationToken', 'IsTruncated'];
        const [found = [], tags = [], tokens, [isTruncated] = []] = textsOf(page?.bytes.toString() ?? '', ...names);
        if (!isTruncated) throw new UserError('That address does not answer like an S3 store; check the endpoint.');
        for (const [at, key] of found.entries()) yield { path: key.slice(prefix.length), etag: bare(tags[at]) };
        token = isTruncated === 'true' ? tokens![0] : undefined;
      } while (token);
    },
    etagOf: async (path) => (await ask('HEAD', urlOf(path)))?.etag,
    async read(path) {
      const object = await ask('GET', urlOf(path));
      if (!object) return undefined;
      const { bytes, etag, headers } = object;
      return { bytes, etag, isMarked: headers.get(MARK) === mark, writtenHash: headers.get(HASH) };
    },
    async write(path, body, etag) {
      const headers = { ...headersOf(path), [MARK]: mark, [HASH]: sha256(body) };
      return (await ask('PUT', urlOf(path), { body, headers, condition: conditionOf(etag) }))!.etag;
    },
    async remove(path, etag) {
      await ask('DELETE', urlOf(path), { condition: conditionOf(etag) });
    },
  };
}
