import { AwsV4Signer } from 'aws4fetch';
import { DomUtils, parseDocument } from 'htmlparser2';
import { UserError } from '@/domain/errors';
import { sha256 } from '@/domain/hash';
import { headersOf } from '@/domain/sync/objects';
import type { Task } from '@worker/delivery/message-stage';
import { refusal, send } from '@worker/delivery/request';

/** Every object that Forge writes carries its project's name under this header. */
const MARK = 'x-amz-meta-forge-project';

/** Paths are relative to the connection's folder. */
export interface Bucket {
  list(): Promise<Set<string>>;
  /** Whether an object is there and was written by someone else. */
  isForeign(path: string): Promise<boolean>;
  read(path: string): Promise<string | undefined>;
  write(path: string, bytes: Uint8Array): Promise<unknown>;
  remove(path: string): Promise<unknown>;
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

  /** Undefined if there is no such object. */
  async function ask(
    method: string,
    url: string,
    body?: Uint8Array,
    more?: Record<string, string>,
  ): Promise<{ text: string; headers: Headers } | undefined> {
    // With the body's hash signed, the store refuses bytes that were damaged on the way.
    const headers = { ...more, 'x-amz-content-sha256': sha256(body ?? '') };
    const signed = await new AwsV4Signer({ ...keys, service: 's3', method, url, headers }).sign();
    const response = await send(signed.url, { method, headers: signed.headers, body: body as BodyInit }, signal);
    const text = await response.text();
    if (response.ok) return { text, headers: response.headers };
    const code = textsOf(text, 'Code')[0]![0];
    if (response.status === 404 && method !== 'PUT' && (method === 'HEAD' || code === 'NoSuchKey')) return undefined;
    throw refusal(
      response,
      'The bucket',
      code,
      'check its name, its region and that the key may list, write and delete',
    );
  }

  return {
    async list() {
      const paths = new Set<string>();
      let token: string | undefined;
      do {
        const next = token ? `&continuation-token=${encodeURIComponent(token)}` : '';
        const page = await ask('GET', `${base}?list-type=2&prefix=${encodeURIComponent(prefix)}${next}`);
        const [found, tokens, [isResult] = []] = textsOf(
          page?.text ?? '',
          'Key',
          'NextContinuationToken',
          'IsTruncated',
        );
        if (!isResult) throw new UserError('That address does not answer like an S3 store; check the endpoint.');
        for (const key of found!) paths.add(key.slice(prefix.length));
        token = isResult === 'true' ? tokens![0] : undefined;
      } while (token);
      return paths;
    },
    async isForeign(path) {
      const object = await ask('HEAD', urlOf(path));
      return !!object && object.headers.get(MARK) !== mark;
    },
    read: async (path) => (await ask('GET', urlOf(path)))?.text,
    write: (path, bytes) => ask('PUT', urlOf(path), bytes, { ...headersOf(path), [MARK]: mark }),
    remove: (path) => ask('DELETE', urlOf(path)),
  };
}
