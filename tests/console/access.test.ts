import { expect, test, vi } from 'vitest';
import { localPath } from '@/domain/local-path';
import { issueSetupLink } from '@/server/accounts/setup-link';
import { testRuntime } from '@tests/support/runtime';
import { ACCOUNT, callerOf, postAuth, postTrpc, setupToken, signedIn } from './support';

test('the one-time link is stored hashed, replaced by the next, and used by one of several racers', async () => {
  const runtime = await testRuntime();
  const { setUp } = callerOf(runtime, null).accounts;
  const old = await setupToken(runtime);
  const token = await setupToken(runtime);
  expect(JSON.stringify(await runtime.db.setupLink.findMany())).not.toContain(token);
  await expect(setUp({ ...ACCOUNT, token: old })).rejects.toThrow('used or replaced');
  await expect(setUp({ ...ACCOUNT, token, password: 'short' })).rejects.toThrow(
    'Choose a password of at least 10 characters.',
  );

  const tries = await Promise.allSettled(
    [1, 2, 3, 4].map((n) => setUp({ ...ACCOUNT, token, email: `editor${n}@example.org` })),
  );
  expect(tries.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  expect(await runtime.db.user.count()).toBe(1);
  expect(await issueSetupLink(runtime)).toBeUndefined();
});

test('a session opens the console until its owner signs out, and nobody can sign up', async () => {
  const { runtime, cookie, setCookie } = await signedIn();
  const list = async (headers = {}) => (await postTrpc(runtime, 'projects.list', undefined, headers)).status;
  expect(setCookie).toMatch(/HttpOnly.*SameSite=Lax/);
  expect([await list(), await list({ cookie })]).toEqual([401, 200]);
  expect((await postAuth(runtime, 'sign-in/email', { ...ACCOUNT, password: 'not the password' })).status).toBe(401);
  expect((await postAuth(runtime, 'sign-up/email', { ...ACCOUNT, email: 'other@example.org' })).ok).toBe(false);
  await postAuth(runtime, 'sign-out', {}, { cookie });
  expect(await list({ cookie })).toBe(401);
});

test.for([
  ['http://localhost:3000', 'localhost:3000', 200],
  ['https://forge.example.org', '127.0.0.1:3000', 200],
  ['http://127.0.0.1:4000', '127.0.0.1:3000', 403],
  ['null', '127.0.0.1:3000', 403],
] as const)('a request from %s to %s is answered with %i', async ([origin, host, status]) => {
  const { runtime, cookie, setCookie } = await signedIn({ FORGE_URL: 'https://forge.example.org' });
  expect(setCookie).toContain('Secure');
  expect((await postTrpc(runtime, 'jobs.setPaused', { paused: true }, { cookie, origin, host })).status).toBe(status);
  expect((await runtime.db.queueControl.findFirstOrThrow()).paused).toBe(status === 200);
  expect((await postAuth(runtime, 'sign-out', {}, { cookie, origin, host })).status).toBe(status);
});

test('bad input gets one sentence, and an unexpected fault is logged but not shown', async () => {
  const { runtime, cookie } = await signedIn();
  const answer = async (path: string, input: unknown) => {
    const { status, text } = await postTrpc(runtime, path, input, { cookie });
    expect(text).not.toContain('stack');
    return `${status} ${JSON.parse(text).error.json.message}`;
  };
  expect(await answer('projects.create', { topic: ' ', usesDemoModel: true })).toBe('400 Name a topic.');
  expect(await answer('projects.create', { topic: 'Bees', usesDemoModel: false })).toMatch(
    /^400 No model is connected; /,
  );
  expect(await answer('jobs.queue', { projectId: 'one' })).toMatch(
    /^400 The value for "project id" is not valid \(.*\); correct it/,
  );
  expect(await answer('jobs.queue', { projectId: 7 })).toMatch(/^404 That project does not exist/);

  const logged = vi.spyOn(runtime.log, 'error');
  await runtime.db.$executeRaw`ALTER TABLE projects RENAME TO gone`;
  expect(await answer('projects.list', undefined)).toMatch(/^500 Something went wrong in Forge; /);
  expect(logged).toHaveBeenCalledOnce();
});

test('a stranger’s long request is refused unread', async () => {
  const { runtime } = await signedIn();
  const long = { 'content-length': '1000000' };
  expect((await postAuth(runtime, 'sign-in/email', ACCOUNT, long)).status).toBe(413);
  expect((await postTrpc(runtime, 'accounts.setUp', {}, long)).status).toBe(401);
});

test('sign-in leads back only to this site', () => {
  expect(localPath('/p/bees/jobs?view=blocked')).toBe('/p/bees/jobs?view=blocked');
  for (const path of ['//example.org', '/\\example.org', '/\t/example.org', 'https://example.org', ['/a'], undefined])
    expect(localPath(path)).toBe('/');
});
