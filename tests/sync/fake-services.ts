import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import pLimit from 'p-limit';
import { startS3Server } from './s3-server';

interface Seen {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: Buffer;
}
type Reply = [status: number, body?: string | Buffer | object, headers?: OutgoingHttpHeaders];
type Fault = number | 'lost' | 'cut off' | undefined;

/** Answers one request at a time. `fault` may refuse a request with a status, or have it carried out and its answer `lost` or `cut off`. */
async function serve(respond: (request: Seen) => Reply | Promise<Reply>) {
  const inTurn = pLimit(1);
  const server = createServer((incoming, response) => {
    void inTurn(async () => {
      const body = await buffer(incoming);
      const request = {
        method: incoming.method!,
        url: new URL(incoming.url!, service.url),
        headers: incoming.headers,
        body,
      };
      const fault = await service.fault?.(request);
      const [status, reply = '', headers] = typeof fault === 'number' ? [fault] : await respond(request);
      if (fault === 'lost') response.destroy();
      else if (fault === 'cut off') response.writeHead(status).write('{', () => response.destroy());
      else
        response
          .writeHead(status, headers)
          .end(typeof reply === 'string' || Buffer.isBuffer(reply) ? reply : JSON.stringify(reply));
    }).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const service = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    fault: undefined as ((request: Seen) => Fault | Promise<Fault>) | undefined,
    close: () => {
      server.closeAllConnections();
      server.close();
    },
  };
  return service;
}

/** A proxy before a real S3 server. It adds what s3rver lacks: conditional writes, a check of the body's hash, short listings. */
export async function startBucket() {
  const s3 = await startS3Server();
  const writes: string[] = [];
  const error = (status: number, code: string): Reply => [status, `<Error><Code>${code}</Code></Error>`];
  const service = await serve(async ({ method, url, headers, body }): Promise<Reply> => {
    if (!headers.authorization) return error(403, 'AccessDenied');
    if (headers['x-amz-content-sha256'] !== createHash('sha256').update(body).digest('hex'))
      return error(400, 'BadDigest');
    const path = url.pathname + url.search;
    const isWrite = method === 'PUT' || method === 'DELETE';
    if (isWrite) {
      const { etag } = (await s3.ask('HEAD', path)).headers;
      if (etag ? headers['if-none-match'] || (headers['if-match'] ?? etag) !== etag : headers['if-match'])
        return error(412, 'PreconditionFailed');
    }
    let answer = await s3.ask(method, path, headers, body);
    if (answer.status === 200 && url.searchParams.has('list-type')) answer = await s3.ask('GET', `${path}&max-keys=10`);
    if (isWrite && answer.status < 300) writes.push(`${method} ${decodeURIComponent(path).slice('/site/'.length)}`);
    return [answer.status, answer.body, answer.headers];
  });
  const { close } = service;
  return Object.assign(service, {
    objects: s3.objects,
    writes,
    settings: { kind: 'bucket', address: service.url, bucket: 'site', user: 'key-id' } as const,
    text: (key: string) => s3.objects.get(key)?.body.toString(),
    close() {
      close();
      s3.close();
    },
  });
}

export const WORDPRESS_PASSWORD = 'abcd efgh ijkl mnop';

/** WordPress's posts, categories and media. As there, every request without an id makes a post, and a taken slug is renamed. */
export async function startWordPress() {
  const posts: (Record<'slug' | 'status' | 'title' | 'content' | 'excerpt', string> & { categories?: number[] })[] = [];
  const categories: { id: number; slug: string; name: string; parent?: number }[] = [];
  const media: { id: number; slug: string; source_url: string }[] = [];
  const show = (post: (typeof posts)[number]) => ({
    id: posts.indexOf(post) + 1,
    status: post.status,
    categories: post.categories ?? [1],
    link: `https://blog.example.org/${post.slug}/`,
    ...Object.fromEntries((['title', 'content', 'excerpt'] as const).map((name) => [name, { raw: post[name] }])),
  });
  const service = await serve(({ method, url, headers, body }) => {
    if (headers.authorization !== `Basic ${btoa(`editor:${WORDPRESS_PASSWORD}`)}`)
      return [401, { code: 'incorrect_password' }];
    const [kind, id] = url.searchParams.get('rest_route')!.split('/').slice(3);
    const slugs = url.searchParams.get('slug')?.split(',') ?? [];
    if (kind === 'users') return [200, { id: 1 }];
    if (kind === 'categories') {
      if (method === 'GET') return [200, categories.filter(({ slug }) => slugs.includes(slug))];
      categories.push({ id: categories.length + 2, ...JSON.parse(body.toString()) });
      return [201, categories.at(-1)];
    }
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
  return Object.assign(service, { posts, media, categories, settings });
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
