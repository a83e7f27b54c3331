import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { escapeUTF8 } from 'entities';

interface Seen {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: Buffer;
}
type Reply = [status: number, body?: string | Buffer | object, headers?: Record<string, string>];

/** `fault` may refuse a request with a status, or have it carried out and its answer `lost`. */
async function serve(respond: (request: Seen) => Reply) {
  const server = createServer((incoming, response) => {
    void buffer(incoming).then((body) => {
      const request = {
        method: incoming.method!,
        url: new URL(incoming.url!, service.url),
        headers: incoming.headers,
        body,
      };
      const fault = service.fault?.(request);
      const [status, reply = '', headers] = typeof fault === 'number' ? [fault] : respond(request);
      if (fault === 'lost') response.destroy();
      else
        response
          .writeHead(status, headers)
          .end(typeof reply === 'string' || Buffer.isBuffer(reply) ? reply : JSON.stringify(reply));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const service = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    fault: undefined as ((request: Seen) => number | 'lost' | undefined) | undefined,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return service;
}

/** The part of S3 that Forge uses, for one bucket named `site`. It lists ten keys a page. */
export async function startBucket() {
  const objects = new Map<string, { body: Buffer; headers: Record<string, string> }>();
  const writes: string[] = [];
  const error = (status: number, code: string): Reply => [status, `<Error><Code>${code}</Code></Error>`];
  const service = await serve(({ method, url, headers, body }) => {
    if (!headers.authorization?.startsWith('AWS4-HMAC-SHA256 Credential=key-id/'))
      return error(403, 'InvalidAccessKeyId');
    if (headers['x-amz-content-sha256'] !== createHash('sha256').update(body).digest('hex'))
      return error(400, 'BadDigest');
    const [, bucket, ...parts] = decodeURIComponent(url.pathname).split('/');
    if (bucket !== 'site') return error(404, 'NoSuchBucket');
    const key = parts.join('/');
    if (!key) {
      const [prefix, after] = ['prefix', 'continuation-token'].map((name) => url.searchParams.get(name) ?? '');
      const keys = [...objects.keys()].filter((one) => one.startsWith(prefix!) && one > after!).toSorted();
      const listed = keys.slice(0, 10).map((one) => `<Contents><Key>${escapeUTF8(one)}</Key></Contents>`);
      const next = keys[10] ? `<NextContinuationToken>${escapeUTF8(keys[9]!)}</NextContinuationToken>` : '';
      return [
        200,
        `<ListBucketResult><IsTruncated>${!!next}</IsTruncated>${listed.join('')}${next}</ListBucketResult>`,
      ];
    }
    if (method === 'PUT' || method === 'DELETE') {
      writes.push(`${method} ${key}`);
      const kept = Object.entries(headers).filter(([name]) => /^(x-amz-meta-|content-type|cache-control)/.test(name));
      if (method === 'PUT') objects.set(key, { body, headers: Object.fromEntries(kept) as Record<string, string> });
      else objects.delete(key);
      return [method === 'PUT' ? 200 : 204];
    }
    const object = objects.get(key);
    return object ? [200, object.body, object.headers] : error(404, 'NoSuchKey');
  });
  const settings = { kind: 'bucket', address: service.url, bucket: 'site', user: 'key-id' } as const;
  return Object.assign(service, {
    objects,
    writes,
    settings,
    text: (key: string) => objects.get(key)?.body.toString(),
  });
}

export const WORDPRESS_PASSWORD = 'abcd efgh ijkl mnop';

/** WordPress's posts and media. As there, every request without an id makes a post, and a taken slug is renamed. */
export async function startWordPress() {
  const posts: Record<'slug' | 'status' | 'title' | 'content' | 'excerpt', string>[] = [];
  const media: { id: number; slug: string; source_url: string }[] = [];
  const show = (post: (typeof posts)[number]) => ({
    id: posts.indexOf(post) + 1,
    status: post.status,
    link: `https://blog.example.org/${post.slug}/`,
    ...Object.fromEntries((['title', 'content', 'excerpt'] as const).map((name) => [name, { raw: post[name] }])),
  });
  const service = await serve(({ method, url, headers, body }) => {
    if (headers.authorization !== `Basic ${btoa(`editor:${WORDPRESS_PASSWORD}`)}`)
      return [401, { code: 'incorrect_password' }];
    const [kind, id] = url.searchParams.get('rest_route')!.split('/').slice(3);
    const slugs = url.searchParams.get('slug')?.split(',') ?? [];
    if (kind === 'users') return [200, { id: 1 }];
    if (kind === 'media') {
      if (method === 'GET') return [200, media.filter(({ slug }) => slugs.includes(slug))];
      const [, name, slug] = /filename="((.*)\.\w+)"/.exec(headers['content-disposition']!)!;
      media.push({ id: media.length + 100, slug: slug!, source_url: `https://blog.example.org/uploads/${name}` });
      return [201, media.at(-1)];
    }
    if (method === 'GET' && !id) return [200, posts.filter(({ slug }) => slugs.includes(slug)).map(show)];
    if (!id) posts.push({ slug: '', status: 'draft', title: '', content: '', excerpt: '' });
    const post = posts.at(id ? Number(id) - 1 : -1);
    if (!post) return [404, { code: 'rest_post_invalid_id' }];
    if (method === 'POST') Object.assign(post, JSON.parse(body.toString()));
    if (
      post.status === 'publish' &&
      posts.some((other) => other !== post && other.slug === post.slug) &&
      method === 'POST'
    )
      post.slug += '-2';
    return [200, show(post)];
  });
  const settings = { kind: 'wordpress', address: service.url, user: 'editor' } as const;
  return Object.assign(service, { posts, media, settings });
}

/** Git's own HTTP server for the repositories in a folder, behind a token. */
export function startGitServer(folder: string) {
  return serve(({ method, url, headers, body }) => {
    if (headers.authorization !== `Basic ${btoa('x-access-token:token-123')}`)
      return [401, '', { 'www-authenticate': 'Basic' }];
    const env = {
      ...process.env,
      GIT_PROJECT_ROOT: folder,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: String(headers['git-protocol'] ?? ''),
      REMOTE_USER: 'forge',
      REQUEST_METHOD: method,
      PATH_INFO: url.pathname,
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: headers['content-type'],
      HTTP_CONTENT_ENCODING: headers['content-encoding'],
    };
    const reply = execFileSync('git', ['http-backend'], { env, input: body });
    const end = reply.indexOf('\r\n\r\n');
    return [
      200,
      reply.subarray(end + 4),
      { 'content-type': /Content-Type: (\S+)/.exec(reply.toString('latin1', 0, end))![1]! },
    ];
  });
}

export async function startGitHub() {
  const pulls: { path: string; head: string; base: string; html_url: string }[] = [];
  const service = await serve(({ method, url, headers, body }) => {
    if (headers.authorization !== 'Bearer token-123') return [401, { message: 'Bad credentials' }];
    if (method === 'GET') return [200, pulls.filter(({ head }) => `team:${head}` === url.searchParams.get('head'))];
    pulls.push({
      ...JSON.parse(body.toString()),
      path: url.pathname,
      html_url: `https://git.example.org/pull/${pulls.length + 1}`,
    });
    return [201, pulls.at(-1)];
  });
  return Object.assign(service, { pulls });
}
