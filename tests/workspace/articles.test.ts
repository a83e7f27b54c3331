import { expect, test } from 'vitest';
import { describeLanguage } from '@/domain/languages';
import { anchorsIn } from '@/domain/document/references';
import { prepareBodies } from '@/server/publishing/render/prepare-bodies';
import { FIVE, GERMAN, markdownFile, paragraph } from '@tests/content/article';
import { publishedProject } from './support';

const settingsOf = (code: string, more = {}) => ({
  ...describeLanguage(code),
  reviewPolicy: 'flagged' as const,
  samplePercent: 0,
  ...more,
});

test('the grid shows what is live, waiting, stale, blocked and skipped', async () => {
  const { api, db, projectId, type, page, settle } = await publishedProject({
    'warm/en.md': markdownFile(FIVE.slice(0, 3)),
    'warm/de.md': markdownFile(GERMAN.slice(0, 2), 'Ein Haus warm halten'),
  });
  const found = async (filter = {}) => (await api.articles.grid({ projectId, ...filter })).articles;
  const states = async () =>
    Object.fromEntries(
      (await found())[0]!.cells.map(({ language, state, isLive }) => [language, `${state}${isLive ? '*' : ''}`]),
    );
  expect(await states()).toEqual({ en: 'live*', de: 'live*', fr: 'live*' });
  expect(await found({ search: 'HOUSE' })).toMatchObject([{ globalStatus: 'published' }]);
  expect(await found({ search: '%' })).toEqual([]);
  expect(await found({ state: 'stale' })).toEqual([]);

  const { masterId } = await page('en');
  await type('en', 2, paragraph(8));
  await api.articles.skip({ projectId, masterId, language: 'fr', skipped: true });
  await settle();
  expect(await states()).toEqual({ en: 'waiting*', de: 'live*', fr: 'skipped' });

  await api.review.approve((await page('en')).decision);
  await settle();
  await db.$executeRaw`INSERT INTO generation_jobs (project_id, stage, lane, payload, master_id, language, status, error_message)
    VALUES (${projectId}, 'source_content', 'model', '{}', ${masterId}, 'en', 'blocked', 'A filter stopped it.')`;
  expect(await states()).toEqual({ en: 'blocked*', de: 'stale*', fr: 'skipped' });
  expect(await found({ state: 'stale' })).toHaveLength(1);
  expect((await api.review.workspace({ projectId, pageId: (await page('en')).id })).job).toEqual({
    state: 'blocked',
    message: 'A filter stopped it.',
  });
});

test('a page’s record names its model, cost, approver and published hash', async () => {
  const { api, projectId, type, page, settle } = await publishedProject();
  const ids = { projectId, pageId: (await page('de')).id };
  expect((await api.articles.record(ids)).version).toMatchObject({ number: 1, decision: { status: 'auto_approved' } });

  await api.review.approve({ projectId, revisionIds: [(await type('de', 2, GERMAN[0]!)).revisionId] });
  await settle();
  expect(await api.articles.record(ids)).toMatchObject({
    version: { number: 2, decision: { status: 'approved', decidedBy: 'Editor' }, qa: { score: expect.any(Number) } },
    writers: [{ model: 'openai-compatible:writer', promptHash: expect.stringMatching(/^[\da-f]+$/) }],
    sourceVersion: 1,
    spend: { calls: 1 },
    published: { sha256: (await page('de')).head!.contentSha256 },
  });
});

test('languages are added with their market, checked, ordered and removed without losing text', async () => {
  const { api, db, projectId, page, settle } = await publishedProject();
  const add = (code: string, more = {}) => api.languages.add({ projectId, code, settings: settingsOf(code, more) });
  await expect(add('de')).rejects.toThrow('already');
  await expect(add('ar', { currency: 'EURO' })).rejects.toThrow('not a currency code');
  await expect(add('ar', { country: 'UK' })).rejects.toThrow('not a country code');
  await expect(add('ar', { hreflang: 'ar-419' })).rejects.toThrow('hreflang');
  await expect(add('fr-002')).rejects.toThrow('French uses the hreflang code fr');
  await expect(api.languages.remove({ projectId, code: 'en' })).rejects.toThrow('source language');

  await add('fr-002', { hreflang: 'fr_sn', currency: ' xof', reviewPolicy: 'all' });
  await api.languages.move({ projectId, code: 'fr-002', by: -2 });
  const languages = await api.languages.list({ projectId });
  expect(languages.map(({ hreflang }) => hreflang)).toEqual(['en', 'fr-SN', 'de', 'fr']);
  expect(languages[1]!.currency).toBe('XOF');
  await settle();
  expect((await page('fr-002')).status).toBe('in_review');

  const german = await page('de');
  const live = () => db.publicationRecord.count({ where: { language: 'de', toRun: null } });
  await api.languages.remove({ projectId, code: 'de' });
  await settle();
  expect(await live()).toBe(0);
  expect((await api.languages.previewAdd({ projectId, code: 'de', settings: settingsOf('de') })).estimate.calls).toBe(
    0,
  );
  // As a rewrite leaves its page, once its job finds that the language has gone.
  await db.page.update({ where: { id: german.id }, data: { status: 'writing' } });
  await add('de');
  await settle();
  expect((await page('de')).status).toBe('approved');
  expect([await live(), (await page('de')).headRevisionId]).toEqual([1, german.headRevisionId]);
});

test('what waits for a sample is out of the queue, and moves on when sampling ends', async () => {
  const { api, db, projectId, read, settle } = await publishedProject();
  const sample = (samplePercent: number) =>
    api.languages.update({ projectId, code: 'de', settings: settingsOf('de', { samplePercent }), sharesPolicy: true });
  await sample(1);
  await read(
    Object.fromEntries(
      [4, 5, 6].map((number) => [`${number}.md`, markdownFile([paragraph(number)], `House ${number}`)]),
    ),
  );
  expect((await api.review.queue({ projectId })).items).toMatchObject([{ reason: 'sample' }, { reason: 'sample' }]);
  expect((await api.review.queue({ projectId, reason: 'awaiting_sample' })).total).toBe(4);
  await sample(0);
  await settle();
  expect(await db.reviewItem.count({ where: { status: 'pending', reason: 'awaiting_sample' } })).toBe(0);
});

test('a withdrawn page is not called off the site while its release waits', async () => {
  const { api, projectId, page, settle } = await publishedProject({ 'warm.md': markdownFile(FIVE.slice(0, 2)) });
  const { id: pageId, masterId } = await page('en');
  await api.publishing.setByHand({ projectId, byHand: true });
  await api.publishing.withdraw({ projectId, masterId });
  await settle();
  expect(await api.review.workspace({ projectId, pageId })).toMatchObject({ isWithdrawn: true, isLeaving: true });
  await api.publishing.release({ projectId });
  await settle();
  expect(await api.review.workspace({ projectId, pageId })).toMatchObject({ isWithdrawn: true, isLeaving: false });
});

test('a withdrawn article costs nothing, and no translation returns before it has caught up', async () => {
  const { api, db, projectId, page, read, settle } = await publishedProject();
  const { masterId } = await page('en');
  const live = async () =>
    (await db.publicationRecord.findMany({ where: { toRun: null } })).map(({ language }) => language).toSorted();
  await db.projectLanguage.updateMany({ where: { code: 'fr' }, data: { reviewPolicy: 'all' } });
  await api.publishing.withdraw({ projectId, masterId });
  const calls = await db.modelCall.count();
  await read({ 'warm.md': markdownFile(FIVE.slice(0, 4)) });
  expect(await db.modelCall.count()).toBe(calls);
  expect((await api.articles.grid({ projectId, state: 'stale' })).articles).toEqual([]);

  await api.publishing.restore({ projectId, masterId });
  await settle();
  expect((await page('de')).liveTexts).toHaveLength(6);
  expect(await live()).toEqual(['de', 'en']);
  await api.review.approve((await page('fr')).decision);
  await settle();
  expect(await live()).toEqual(['de', 'en', 'fr']);
});

test.each(['before it was withdrawn', 'with a term'])(
  'a translation that caught up %s does not return while that text waits for review',
  async (when) => {
    const { api, db, projectId, page, read, settle } = await publishedProject();
    const { masterId } = await page('en');
    const correct = () =>
      read({ 'warm.md': markdownFile(FIVE.slice(0, 4).with(3, FIVE[3]!.replace(/\.$/, ' again today.'))) });
    await db.projectLanguage.updateMany({ where: { code: 'fr' }, data: { reviewPolicy: 'all' } });
    if (when !== 'with a term') await correct();
    await api.publishing.withdraw({ projectId, masterId });
    if (when === 'with a term') {
      await correct();
      await api.changes.redoTerm({ projectId, term: /[a-z]{5,}/.exec(FIVE[0]!)![0], languages: [] });
    }
    await settle();
    expect((await page('fr')).status).toBe('in_review');

    await api.publishing.restore({ projectId, masterId });
    await settle();
    const live = await db.publicationRecord.findMany({ where: { toRun: null } });
    expect(live.map(({ language }) => language).toSorted()).toEqual(['de', 'en']);
  },
);

test('links to a renamed heading still land, in every language', async () => {
  const { api, db, page, type, settle } = await publishedProject({
    'warm.md': markdownFile([FIVE[0]!, '## Costs', FIVE[1]!]),
  });
  for (const name of ['Prices', 'What you pay']) await type('en', 3, `## ${name}`);
  await settle();
  await api.review.approve((await page('en')).decision);
  await settle();
  const records = await db.publicationRecord.findMany({ where: { toRun: null } });
  const bodies = [...(await prepareBodies(db, records)).values()];
  expect(bodies.map(({ bytes }) => [...anchorsIn(Buffer.from(bytes).toString())].join())).toEqual(
    Array(3).fill('what-you-pay,prices,costs'),
  );
});
