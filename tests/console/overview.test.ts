import { expect, test } from 'vitest';
import type { ProjectRole } from '@/domain/access';
import { BY_FORGE, describeDeed } from '@/domain/activity';
import { timeLeft } from '@/domain/time-left';
import type { Runtime } from '@/server/runtime';
import { rollUp } from '@/server/status/history/roll-up';
import { appRouter } from '@/trpc/root';
import { FIVE, markdownFile } from '@tests/content/article';
import { workingProject } from '@tests/support/project';
import { callerOf, consoleProject } from './support';

function member(runtime: Runtime, projectId: number, role: ProjectRole, languages: string[] = []) {
  const access = { isAdministrator: false, memberships: [{ projectId, role, languages }] };
  return appRouter.createCaller({ runtime, actor: { kind: 'person', id: role, name: role }, access });
}

test('the overview follows pages from review to the site, and counts each person’s own reviews', async () => {
  const { runtime, db, projectId, read, page, settle } = await workingProject({ unattended: true });
  const api = callerOf(runtime);
  await db.projectLanguage.updateMany({ where: { isSource: false }, data: { reviewPolicy: 'all' } });
  await read({ 'warm/en.md': markdownFile(FIVE) });
  await db.reviewItem.updateMany({ where: { page: { language: 'de' } }, data: { assigneeId: 'reviewer' } });
  const seenBy = (role: ProjectRole, languages?: string[]) =>
    member(runtime, projectId, role, languages).projects.overview({ projectId });
  expect(await seenBy('editor')).toMatchObject({ reviews: 2, assignedReviews: 0 });
  expect(await seenBy('reviewer', ['de'])).toMatchObject({ reviews: 1, assignedReviews: 1, ownLanguages: ['de'] });
  expect(await seenBy('viewer')).toMatchObject({ reviews: 0 });

  const { masterId, decision } = await page('de');
  await member(runtime, projectId, 'editor').review.approve(decision);
  await api.publishing.withdraw({ projectId, masterId, language: 'en' });
  await settle();
  const { languages, site } = await seenBy('viewer');
  expect(languages).toMatchObject([
    { language: 'en', written: 1, approved: 1, live: 0, inReview: 0 },
    { language: 'de', written: 1, approved: 1, live: 1, inReview: 0 },
    { language: 'fr', written: 1, approved: 0, live: 0, inReview: 1 },
  ]);
  expect(site.livePages).toBe((await api.publishing.status({ projectId })).livePages);
  const waitingIn = async (language: string) =>
    (await api.articles.grid({ projectId, state: 'waiting', language })).articles;
  expect([await waitingIn('de'), await waitingIn('fr')]).toMatchObject([[], [{ id: masterId }]]);
  expect((await api.projects.activity({ projectId, person: 'editor' })).lines).toMatchObject([
    {
      did: expect.stringMatching(/^approved the text “.+”$/),
      language: 'de',
      screen: `review/${(await page('de')).id}`,
    },
  ]);
});

test('the pace is that of the time in which the model has been writing', async () => {
  const { db, api, projectId } = await consoleProject();
  const written = (minutesAgo: number, count: number) =>
    Array.from({ length: count }, () => ({
      projectId,
      stage: 'transcreation',
      lane: 'model',
      payload: {},
      status: 'done' as const,
      finishedAt: new Date(Date.now() - minutesAgo * 60_000),
    }));
  await db.job.createMany({ data: written(120, 7) });
  expect((await api.projects.throughput({ projectId })).pagesPerHour).toBe(0);
  await db.job.createMany({ data: [...written(10, 50), ...written(1, 50)] });
  const { hours, pagesPerHour } = await api.projects.throughput({ projectId });
  expect(hours.reduce((sum, { pages }) => sum + pages, 0)).toBe(107);
  // The first minute counts from its start.
  expect(pagesPerHour).toBeGreaterThan(535);
  expect(pagesPerHour).toBeLessThanOrEqual(600);
});

test.for([
  [{ writing: 300, pagesPerHour: 600 }, 'About 30 minutes'],
  [{ writing: 9000, pagesPerHour: 100 }, 'About 4 days'],
  [{ writing: 300 }, 'Not known yet'],
  [{ scheduledPages: 401, dailyCap: 200 }, 'At least 3 days'],
  [{}, 'None'],
] as const)('time left with %o is “%s”', ([backlog, value]) => {
  expect(timeLeft({ writing: 0, pagesPerHour: 0, scheduledPages: 0, dailyCap: null, ...backlog }).value).toBe(value);
});

test('the activity log groups, filters and pages, and shows each role what it may see', async () => {
  const { runtime, db, api, projectId, otherId } = await consoleProject();
  await db.projectSettings.update({ where: { projectId }, data: { timeZone: 'Asia/Tokyo' } });
  await db.event.deleteMany();
  const record = (at: string, actor: string | null, type: string, data: object, inProject: number | null = projectId) =>
    db.event.create({ data: { projectId: inProject, type, actor, data, createdAt: new Date(`2026-03-0${at}Z`) } });
  await record('1T14:00', 'Ada', 'budget.changed', {});
  await record('1T14:10', null, 'job.done', {});
  await record('1T14:20', null, 'titles.proposed', { count: 40 });
  await record('1T14:30', 'Bo', 'category.added', { name: 'Hives' }, otherId);
  await record('1T14:40', 'Root', 'queue.paused', {}, null);
  await record('1T14:50', 'Root', 'person.invited', { email: 'cy@example.org' });
  await record('1T15:01', 'Ada', 'category.approved', { name: 'Stoves' });
  await rollUp(db);
  await record('1T15:02', 'Ada', 'category.approved', { name: 'Boilers' });

  const said = async (filter: object = {}, caller = api) =>
    (await caller.projects.activity({ projectId, ...filter })).lines.map(({ who, did }) => `${who ?? 'Forge'} ${did}`);
  const [approved, invited, paused, proposed, budget] = [
    'Ada approved 2 categories',
    'Root invited cy@example.org',
    'Root paused the queue',
    'Forge proposed 40 titles',
    'Ada changed the budgets',
  ];
  expect(await said()).toEqual([approved, invited, paused, proposed, budget]);
  expect(await said({ page: 2, pageSize: 2 })).toEqual([paused, proposed]);
  expect(await said({ person: BY_FORGE })).toEqual([proposed]);
  expect(await said({ person: 'Ada', kind: 'settings' })).toEqual([budget]);
  expect(await said({ from: '2026-03-02' })).toEqual([approved]);
  expect(await said({ kind: 'plan', to: '2026-03-01' })).toEqual([proposed]);
  await expect(said({ to: '2026-02-30' })).rejects.toThrow('not a day');

  const viewer = member(runtime, projectId, 'viewer');
  const { lines } = await viewer.projects.activity({ projectId });
  expect(lines).toMatchObject([{ screen: 'plan', time: '00:02' }, { screen: 'titles' }, { screen: 'spending' }]);
  expect(await viewer.projects.actors({ projectId })).toEqual(['Ada']);
  const deeds = async (id: number) =>
    (await viewer.projects.deeds({ projectId, firstId: 1, id })).map(({ did }) => did);
  expect(await deeds(lines[0]!.id)).toEqual(['approved the category “Boilers”', 'approved the category “Stoves”']);
  for (const { id } of await db.event.findMany({ where: { actor: { in: ['Bo', 'Root'] } } }))
    expect(await deeds(Number(id))).toEqual([]);
});

test('an event that has no sentence is still told', () => {
  expect(describeDeed({ type: 'price_list.changed', count: 1, name: null }).did).toBe('changed price list');
});
