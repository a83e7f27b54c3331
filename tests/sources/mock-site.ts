import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export type Answer = string | Buffer | { status?: number; headers?: Record<string, string>; body?: string | Buffer };
export type Route = Answer | ((url: URL, request: IncomingMessage, response: ServerResponse) => Answer | undefined);

/** A website on loopback. Routes go by path and may be changed while it runs; a route that returns nothing answers itself. */
export async function startSite(routes: Record<string, Route> = {}) {
  const requests: { path: string; headers: IncomingMessage['headers']; at: number }[] = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url!, `http://${request.headers.host}`);
    requests.push({ path: url.pathname + url.search, headers: request.headers, at: Date.now() });
    const route = routes[url.pathname] ?? { status: 404 };
    const answer = typeof route === 'function' ? route(url, request, response) : route;
    if (answer === undefined) return;
    const {
      status = 200,
      headers = {},
      body,
    } = typeof answer === 'string' || Buffer.isBuffer(answer) ? { body: answer } : answer;
    response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  return {
    routes,
    requests,
    port,
    host: `127.0.0.1:${port}`,
    url: `http://127.0.0.1:${port}`,
    asked: (path: string) => requests.filter((request) => request.path.startsWith(path)),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export function prose(subject: string) {
  return [
    `This is the story of ${subject}, which the people of the valley have followed closely since the start of the winter.`,
    `Those who know ${subject} well say that the work took longer than planned, but that it was worth the wait for them.`,
    `What comes next for ${subject} will be decided in the spring, when the council meets again to look at the figures.`,
  ];
}

export function articlePage(title: string, paragraphs = prose(title), day = '2026-03-01') {
  return `<!doctype html><html lang="en"><head><title>${title} | Valley News</title>
    <meta property="og:site_name" content="Valley News"><meta property="article:published_time" content="${day}T08:00:00Z"></head>
    <body><nav><a href="/">Home</a></nav><article><h1>${title}</h1>
    <div class="story">${paragraphs.map((text) => `<p>${text}</p>`).join('')}</div></article>
    <footer>All rights reserved</footer></body></html>`;
}

export function listPage(paths: string[], next?: string) {
  const items = paths.map((path) => `<li><h2><a href="${path}">About ${path}</a></h2></li>`).join('');
  return `<html><body><nav><a href="/contact">Contact</a></nav><ul>${items}</ul>${next ? `<a rel="next" href="${next}">More</a>` : ''}`;
}

export interface Post {
  id: number;
  title: string;
  html: string;
  modified: string;
  path?: string;
  published?: string;
}

export function post(id: number, title = `Post ${id}`): Post {
  const modified = new Date(Date.UTC(2026, 0, 1, id)).toISOString().slice(0, 19);
  return {
    id,
    title,
    modified,
    html: prose(title)
      .map((text) => `<p>${text}</p>`)
      .join(''),
  };
}

/** A WordPress without pretty permalinks, behind a proxy that drops its paging headers. */
export function wordPressRoutes(posts: Post[]): Record<string, Route> {
  return {
    '/'({ searchParams, origin }) {
      const route = searchParams.get('rest_route');
      if (searchParams.has('p'))
        return { status: posts.some(({ id }) => `${id}` === searchParams.get('p')) ? 200 : 404 };
      if (!route)
        return {
          headers: { link: `<${origin}/?rest_route=/>; rel="https://api.w.org/"` },
          body: '<title>Blog</title>',
        };
      if (route.endsWith('/categories')) return JSON.stringify([{ id: 7, name: 'Odd &amp; rare', slug: 'odd' }]);
      const [size, page] = [Number(searchParams.get('per_page')), Number(searchParams.get('page'))];
      const shown = posts
        .filter(({ id }) => route.endsWith('/posts') && (!searchParams.has('categories') || id % 2 === 1))
        .toSorted((a, b) => b.modified.localeCompare(a.modified))
        .slice((page - 1) * size, page * size);
      if (shown.length === 0 && page > 1) return { status: 400, body: '{"code":"rest_post_invalid_page_number"}' };
      return JSON.stringify(
        shown.map(({ id, title, html, modified, path = `/?p=${id}`, published = post(id).modified }) => ({
          id,
          link: origin + path,
          title: { rendered: title },
          content: { rendered: html },
          date_gmt: published,
          modified_gmt: modified,
          _embedded: { author: [{ code: 'rest_user_invalid_id' }], 'wp:term': [[{ name: 'News' }]] },
        })),
      );
    },
  };
}
