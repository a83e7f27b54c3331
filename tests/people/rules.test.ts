import { readdirSync, readFileSync } from 'node:fs';
import { callTRPCProcedure, type TRPCProcedureType as ProcedureType } from '@trpc/server';
import { expect, onTestFinished, test } from 'vitest';
import { type Permission, PERMISSIONS, roleHas, ROLES, SCOPES } from '@/domain/access';
import type { Context } from '@/trpc/init';
import { appRouter } from '@/trpc/root';
import { RULES } from '@/trpc/rules';
import { consoleProject } from '@tests/console/support';
import { publishedProject } from '@tests/workspace/support';
import { member } from './support';

const PROCEDURES = Object.entries(appRouter._def.procedures).map(([path, procedure]) => {
  const { type, meta } = (procedure as unknown as typeof appRouter.projects.list)._def;
  return { path, type: type as ProcedureType, inProject: meta !== undefined, rule: RULES[path]! };
});
const pathsOf = (rule: string) => PROCEDURES.filter((procedure) => procedure.rule === rule).map(({ path }) => path);

function answer(ctx: Context, path: string, input: object) {
  const { type } = PROCEDURES.find((procedure) => procedure.path === path)!;
  const call = { router: appRouter, path, ctx, type, getRawInput: async () => input, signal: undefined, batchIndex: 0 };
  return callTRPCProcedure(call).then(
    () => 'OK',
    (error) => `${error.code} ${error.message}`,
  );
}

test('every procedure has a rule in src/trpc/rules', () => {
  expect(PROCEDURES.filter(({ rule }) => !rule).map(({ path }) => path)).toEqual([]);
  expect(pathsOf('anyone')).toEqual(['accounts.setUp', 'accounts.join', 'accounts.resetPassword']);
  expect(pathsOf('signed-in')).toEqual(['live.changes', 'projects.list', 'projects.bySlug', 'projects.hasRealModel']);
  expect(PROCEDURES.filter(({ rule, type }) => rule === 'project:read' && type === 'mutation')).toEqual([]);
  // Outside a project nobody has a lower role, so such a rule would promise what it cannot give.
  const forMembers = PROCEDURES.filter(({ rule }) => rule in PERMISSIONS && roleHas('editor', rule as Permission));
  expect(forMembers.filter(({ inProject }) => !inProject)).toEqual([]);
});

test('every procedure refuses a stranger, each lower role, a member of another project and a token without its scope', async () => {
  const { runtime, projectId, otherId } = await consoleProject();
  const members = await Promise.all(ROLES.map(async (role) => ({ role, ...(await member(runtime, role, projectId)) })));
  const outsider = await member(runtime, 'editor', otherId);
  const administrator = members.at(-1)!.ctx;
  const withToken = (scopes: string[], only: number | null) => ({
    ...administrator,
    access: { ...administrator.access, token: { scopes, projectId: only } },
  });

  const wrong: string[] = [];
  for (const { path, rule, inProject } of PROCEDURES.filter((procedure) => procedure.rule !== 'anyone')) {
    const hidden = inProject ? 'NOT_FOUND That project' : 'FORBIDDEN';
    const refused: [string, Context, string][] = [['a stranger', { runtime, actor: null }, 'UNAUTHORIZED']];
    if (rule === 'session') refused.push(['a token', withToken(SCOPES, null), 'FORBIDDEN']);
    if (rule in PERMISSIONS) {
      for (const { role, ctx } of members) {
        if (!roleHas(role, rule as Permission)) refused.push([role, ctx, 'FORBIDDEN Your role']);
      }
      refused.push(
        ['an outsider', outsider.ctx, hidden],
        ['another project’s token', withToken(SCOPES, otherId), hidden],
        [
          'a token',
          withToken(
            SCOPES.filter((scope) => scope !== rule),
            null,
          ),
          'FORBIDDEN This API token',
        ],
      );
    }
    for (const [who, ctx, expected] of refused) {
      const got = await answer(ctx, path, { projectId });
      if (!got.startsWith(expected)) wrong.push(`${path} answers ${who} with ${got}`);
    }
  }
  expect(wrong).toEqual([]);
});

test('an editor generates issues but allows no host, and a procedure with no rule is an administrator’s', async () => {
  expect(RULES['digests.generate']).toBe('issue:generate');
  const { runtime, projectId } = await consoleProject();
  const [viewer, editor, administrator] = await Promise.all(
    (['viewer', 'editor', 'administrator'] as const).map(async (role) => (await member(runtime, role, projectId)).api),
  );
  const crawler = { ...(await administrator!.sources.crawler()), allowedHosts: ['intranet.example'] };
  await expect(editor!.sources.saveCrawler(crawler)).rejects.toThrow('Your role may not connect');
  await administrator!.sources.saveCrawler(crawler);
  await editor!.projects.update({ projectId, name: 'Warm homes' });
  expect((await viewer!.projects.bySlug({ slug: 'home-heating' })).name).toBe('Warm homes');

  const rule = RULES['jobs.queue']!;
  delete RULES['jobs.queue'];
  onTestFinished(() => void (RULES['jobs.queue'] = rule));
  await expect(editor!.jobs.queue({ projectId })).rejects.toThrow('Your role may not');
  await expect(administrator!.jobs.queue({ projectId })).resolves.toBeDefined();
});

test('the list of projects and the live updates hold only a person’s own', async () => {
  const { runtime, api: administrator, projectId, otherId } = await consoleProject();
  const { api, ctx } = await member(runtime, 'viewer', projectId);
  expect((await api.projects.list()).map(({ id }) => id)).toEqual([projectId]);
  await expect(api.projects.bySlug({ slug: 'bees' })).rejects.toThrow('does not exist');

  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const listen = async (access: Context['access']) => {
    const stream = (await appRouter.createCaller({ ...ctx, access }, { signal: stop.signal }).live.changes())[
      Symbol.asyncIterator
    ]();
    await stream.next();
    return stream;
  };
  const [own, all] = [await listen(ctx.access), await listen({ isAdministrator: true, memberships: [] })];
  let isTold = false;
  const told = own.next().then(() => (isTold = true));
  for (const name of ['Wasps', 'Hornets']) {
    await administrator.projects.update({ projectId: otherId, name });
    await all.next();
  }
  expect(isTold).toBe(false);
  await administrator.projects.update({ projectId, name: 'Warm homes' });
  expect(await told).toBe(true);
});

test('a reviewer changes and decides only pages in their languages, whatever ids are sent', async () => {
  const { runtime, projectId, page, settle } = await publishedProject();
  const { api, ctx } = await member(runtime, 'reviewer', projectId, ['de']);
  const [de, fr] = [await page('de'), await page('fr')];
  const own = { ...de.open, ...de.decision };
  const inputs = [
    { projectId },
    { ...own, pageId: fr.id },
    { ...own, revisionId: fr.headRevisionId },
    { ...own, revisionIds: [de.headRevisionId, fr.headRevisionId] },
  ];
  for (const path of pathsOf('page:review')) {
    for (const input of inputs)
      expect(`${path} ${await answer(ctx, path, input)}`).toContain('FORBIDDEN You review only German;');
  }

  const block = de.document.blocks[2]!;
  const { revisionId } = await api.review.save({ ...de.open, texts: { [block.id]: `${block.text} Genau.` } });
  await api.review.approve({ projectId, revisionIds: [revisionId] });
  await settle();
  expect((await page('de')).liveTexts![2]).toMatch(/Genau\.$/);
});

test('every page asks who is there, or is one of the doors', () => {
  const pages = readdirSync('src/app', { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(^|\/)page\.tsx$/.test(file),
  );
  const open = pages.filter((file) => {
    // The layout asks for these too, but Next can render a page without its layout.
    const source = readFileSync(`src/app/${file}`, 'utf8');
    if (file.includes('[project]')) return /@\/(server|trpc)\//.test(source) && !source.includes('requireProjectId(');
    return !/require(Person|Access|Permission)\(/.test(source);
  });
  expect(open.toSorted()).toEqual(['join/page.tsx', 'reset/page.tsx', 'setup/page.tsx', 'sign-in/page.tsx']);
});
