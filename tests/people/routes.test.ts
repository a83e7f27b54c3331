import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import type { Runtime } from '@/server/runtime';
import { createProject } from '@/server/projects/create-project';
import { signedIn } from '@tests/console/support';
import { editor } from '@tests/support/runtime';

// What Next would hand to a route. Requests go straight to the handlers; none is sent.
const next = vi.hoisted(() => ({ runtime: undefined as unknown as Runtime, headers: new Headers() }));
vi.mock('@/server/console-runtime', () => ({ consoleRuntime: () => next.runtime }));
vi.mock('next/headers', () => ({ headers: async () => next.headers }));

/** Each route's rule, an address in project 1, and its answers to a stranger and to a member of another project. */
const ROUTES: Record<string, [rule: string, path: string, stranger: number, outsider: number]> = {
  'api/auth/[...all]': ['sign-in and sign-out only', '/api/auth/update-user', 404, 404],
  'api/health': ['anyone; counts only', '/api/health', 200, 200],
  'api/images/[projectId]/[name]': ['project:read', '/api/images/1/cover.png', 401, 404],
  'api/library/documents': ['a collector’s token', '/api/library/documents', 401, 401],
  'api/metrics': ['a token with metrics:read', '/api/metrics', 401, 401],
  'api/trpc/[trpc]': ['the procedure’s rule', '/api/trpc/jobs.queue?input={"json":{"projectId":1}}', 401, 404],
  'api/webhooks/[key]': ['the connection’s key and signature', '/api/webhooks/unknown', 404, 404],
  'preview/[...path]': ['the site’s secret key', '/preview/unknown/', 404, 404],
  'reader/manifest.webmanifest': ['anyone; no data', '/reader/manifest.webmanifest', 200, 200],
};

async function statusOf(route: string, path: string, headers: Record<string, string>) {
  const { GET, POST } = await import(resolve(`src/app/${route}/route.ts`));
  const segments = path.split('/').slice(1);
  const params = Object.fromEntries(route.split('/').map((name, at) => [name.replace(/[[\].]/g, ''), segments[at]]));
  const request = new Request(
    `http://127.0.0.1:3000${path}`,
    GET ? { headers } : { headers, method: 'POST', body: '{}' },
  );
  next.headers = request.headers;
  return (await (GET ?? POST)(request, { params: Promise.resolve(params) })).status;
}

test('every route has a rule, and answers a stranger and a member of another project by it', async () => {
  const files = readdirSync('src/app', { recursive: true, encoding: 'utf8' });
  const routes = files.flatMap((file) => /^(.*)\/route\.tsx?$/.exec(file)?.[1] ?? []);
  expect(routes.toSorted()).toEqual(Object.keys(ROUTES).toSorted());

  const { runtime, cookie } = await signedIn();
  const { db } = (next.runtime = runtime);
  await createProject(db, editor, { topic: 'Heating', usesDemoModel: true });
  await db.siteImage.create({
    data: { projectId: 1, name: 'cover.png', bytes: Buffer.from('x'), width: 1, height: 1 },
  });
  const other = await createProject(db, editor, { topic: 'Bees', usesDemoModel: true });
  const [user] = await db.user.updateManyAndReturn({ data: { isAdministrator: false } });
  await db.membership.create({ data: { userId: user!.id, projectId: other.id, role: 'editor', languages: [] } });

  for (const [route, [, path, stranger, outsider]] of Object.entries(ROUTES)) {
    const got = [await statusOf(route, path, {}), await statusOf(route, path, { cookie })];
    expect([route, ...got]).toEqual([route, stranger, outsider]);
  }
});
