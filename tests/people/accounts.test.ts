import { expect, test } from 'vitest';
import { createProject } from '@/server/projects/create-project';
import { ACCOUNT, callerOf, postAuth, postTrpc, signedIn } from '@tests/console/support';
import { editor } from '@tests/support/runtime';
import { tokenOf } from './support';

const NEW = { name: 'Reviewer', email: 'reviewer@example.org', password: 'another long password' };
const WRONG = { ...ACCOUNT, password: 'not the password' };

/** An installation with an administrator and a project. `call` goes through the request handler. */
async function installation() {
  const { runtime, cookie, setCookie } = await signedIn();
  const { id: projectId } = await createProject(runtime.db, editor, {
    topic: 'Bees',
    languages: ['en', 'de'],
    usesDemoModel: true,
  });
  async function call(path: string, input?: unknown, headers: Record<string, string> = { cookie }) {
    const { status, text } = await postTrpc(runtime, path, input, headers);
    const { result, error } = JSON.parse(text);
    return { status, data: result?.data.json, message: error?.json.message };
  }
  const signIn = (body: object, headers = {}) => postAuth(runtime, 'sign-in/email', body, headers);
  const sessionOf = async (body: object) => ({
    cookie: (await signIn(body)).headers.get('set-cookie')!.split(';')[0]!,
  });
  const stranger = callerOf(runtime, null).accounts;
  async function join(role: string) {
    await stranger.join({
      ...NEW,
      token: tokenOf((await call('people.grant', { email: NEW.email, role, projectId })).data),
    });
    return sessionOf(NEW);
  }
  const pass = /forge-pass-[^;]+/.exec(setCookie)![0];
  return { runtime, db: runtime.db, projectId, call, signIn, sessionOf, stranger, join, pass };
}

async function deedsIn(call: Awaited<ReturnType<typeof installation>>['call'], projectId: number) {
  const { lines } = (await call('projects.activity', { projectId, kind: 'people' })).data;
  return lines.map(({ who, did }: { who: string; did: string }) => `${who} ${did}`);
}

test('an invitation works once, is replaced by the next, expires, and gives just its role', async () => {
  const { db, projectId, call, sessionOf, stranger } = await installation();
  const grant = { email: ' Reviewer@Example.org', role: 'reviewer', projectId, languages: ['de'] };
  const invite = async () => ({ ...NEW, token: tokenOf((await call('people.grant', grant)).data) });
  expect((await call('people.grant', { ...grant, languages: ['fr'] })).message).toMatch(/^A reviewer needs languages/);
  const expired = await invite();
  await db.invitation.updateMany({ data: { expiresAt: new Date(0) } });
  await expect(stranger.join(expired)).rejects.toThrow('used, replaced or expired');
  const withdrawn = await invite();
  await call('people.withdrawInvitation', { id: (await call('people.list')).data.invitations[0].id });
  await expect(stranger.join(withdrawn)).rejects.toThrow('used, replaced or expired');
  const [old, link] = [await invite(), await invite()];
  await expect(stranger.join(old)).rejects.toThrow('used, replaced or expired');
  expect(JSON.stringify(await db.invitation.findMany())).not.toContain(link.token);
  const tries = await Promise.allSettled([stranger.join(link), stranger.join(link)]);
  expect(tries.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);

  const session = await sessionOf(NEW);
  const bees = () => call('projects.bySlug', { slug: 'bees' }, session);
  expect((await bees()).data).toMatchObject({
    permissions: ['project:read', 'reader:use', 'page:review'],
  });
  expect((await call('people.grant', { ...grant, role: 'editor' })).data).toBeNull();
  expect((await bees()).data.permissions).toContain('issue:generate');
  await call('people.removeRole', { email: NEW.email, projectId });
  expect((await bees()).status).toBe(404);
});

test('an invitation ends with the role of whoever got its newest link', async () => {
  const { db, projectId, call, sessionOf, stranger } = await installation();
  await stranger.join({
    ...NEW,
    token: tokenOf((await call('people.grant', { email: NEW.email, role: 'administrator' })).data),
  });
  const email = 'third@example.org';
  await call('people.grant', { email, role: 'administrator' });
  await call('people.grant', { email, role: 'editor', projectId }, await sessionOf(NEW));
  expect(await db.invitation.count()).toBe(2);
  await call('people.removeRole', { email: NEW.email, projectId: null });
  expect(await db.invitation.count()).toBe(0);
});

test('wrong passwords close an account to new browsers for a while, but not to its owner’s', async () => {
  const { db, call, signIn, pass } = await installation();
  const guesses = await Promise.all(Array.from({ length: 7 }, () => signIn(WRONG)));
  expect(guesses.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([401, 401, 401, 401, 401, 429, 429]);
  expect((await signIn({ ...ACCOUNT, email: ACCOUNT.email.toUpperCase(), pass: 'made.up' })).status).toBe(429);
  expect((await signIn(NEW)).status).toBe(401);
  expect((await signIn(ACCOUNT, { cookie: pass })).status).toBe(200);
  expect((await call('people.list')).data.people[0].isThrottled).toBe(true);
  const history = (await call('people.signIns', ACCOUNT)).data.map(({ outcome }: { outcome: string }) => outcome);
  expect(history).toEqual(['signed_in', ...Array(5).fill('wrong_password'), 'signed_in']);

  await db.attemptCount.updateMany({ data: { expiresAt: new Date(0) } });
  expect((await signIn(ACCOUNT)).status).toBe(200);
  await db.attemptCount.update({ where: { key: 'strangers' }, data: { attempts: 60 } });
  expect([(await signIn(NEW)).status, (await signIn(ACCOUNT, { cookie: pass })).status]).toEqual([429, 200]);
});

test('a reset link works once, ends sessions and tokens, and lets its owner in while a stranger guesses', async () => {
  const { db, call, signIn, stranger } = await installation();
  await call('accounts.createToken', { name: 'Script', scopes: ['project:read'], projectId: null, days: 1 });
  const reset = { token: tokenOf((await call('people.issueReset', ACCOUNT)).data), password: NEW.password };
  const entry = await stranger.resetPassword(reset);
  await expect(stranger.resetPassword(reset)).rejects.toThrow('used, replaced or expired');
  expect([(await call('projects.list')).status, await db.apiToken.count()]).toEqual([401, 0]);
  expect((await signIn(ACCOUNT)).status).toBe(401);
  await db.attemptCount.updateMany({ data: { attempts: 60 } });
  expect((await signIn({ ...entry, password: NEW.password })).status).toBe(200);
});

test('sessions end by their owner, an administrator, a new password or a lock, and one administrator remains', async () => {
  const { projectId, call, signIn, sessionOf, join } = await installation();
  const status = async (session: { cookie: string }) => (await call('projects.list', undefined, session)).status;
  const [first, second] = [await join('viewer'), await sessionOf(NEW)];
  const { sessions } = (await call('accounts.mine', undefined, first)).data;
  const other = sessions.find(({ isCurrent }: { isCurrent: boolean }) => !isCurrent);
  expect((await call('accounts.endSession', other)).data).toEqual({ count: 0 });
  await call('accounts.endSession', other, first);
  expect([await status(first), await status(second)]).toEqual([200, 401]);

  const changed = { ...NEW, password: 'a third long password' };
  expect((await call('accounts.changePassword', { ...changed, current: 'wrong' }, first)).status).toBe(400);
  await call('accounts.changePassword', { ...changed, current: NEW.password }, first);
  expect(await status(first)).toBe(401);
  const third = await sessionOf(changed);
  await call('people.setLocked', { email: NEW.email, isLocked: true });
  expect([await status(third), (await signIn(changed)).status]).toEqual([401, 423]);
  await call('people.setLocked', { email: NEW.email, isLocked: false });
  const fourth = await sessionOf(changed);
  expect(await status(fourth)).toBe(200);
  await call('people.endSessions', NEW);
  expect(await status(fourth)).toBe(401);
  expect(await deedsIn(call, projectId)).toEqual(
    expect.arrayContaining([`${ACCOUNT.name} ended sessions of ${NEW.email}`, `${NEW.name} set a new password`]),
  );

  expect((await call('people.setLocked', { ...ACCOUNT, isLocked: true })).message).toMatch(/only administrator/);
  expect((await call('people.removeRole', { ...ACCOUNT, projectId: null })).message).toMatch(/only administrator/);
});

test('a token calls procedures within its scopes and its owner’s role, until it expires or is revoked', async () => {
  const { db, projectId, call, join } = await installation();
  const session = await join('editor');
  const wanted = { name: 'Script', scopes: ['settings:edit', 'system:manage'], projectId: null, days: 30 };
  const token = (await call('accounts.createToken', wanted, session)).data;
  const bearer = { authorization: `Bearer ${token}`, origin: '' };
  const rename = async () => (await call('projects.update', { projectId, name: 'Wasps' }, bearer)).status;
  expect(await rename()).toBe(200);
  expect((await call('jobs.queue', { projectId }, bearer)).message).toMatch(/make one with the scope project:read/);
  expect((await call('jobs.setPaused', { paused: true }, bearer)).message).toMatch(/^Your role may not/);
  expect((await call('accounts.createToken', wanted, bearer)).status).toBe(403);
  const [stored] = await db.apiToken.findMany();
  expect(JSON.stringify(stored)).not.toContain(token);

  await db.user.update({ where: { email: NEW.email }, data: { isLocked: true } });
  expect(await rename()).toBe(401);
  await db.user.updateMany({ data: { isLocked: false } });
  await db.apiToken.updateMany({ data: { expiresAt: new Date(0) } });
  expect(await rename()).toBe(401);
  await db.apiToken.updateMany({ data: { expiresAt: stored!.expiresAt } });
  await call('accounts.revokeToken', stored);
  expect(await rename()).toBe(200);
  await call('accounts.revokeToken', stored, session);
  expect(await rename()).toBe(401);
  expect(await deedsIn(call, projectId)).toEqual(
    expect.arrayContaining(['created', 'revoked'].map((did) => `${NEW.name} ${did} the API token “Script”`)),
  );
});
