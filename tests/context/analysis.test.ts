import { expect, onTestFinished, test } from 'vitest';
import { createProject } from '@/server/projects/create-project';
import { DEFAULT_CRAWLER } from '@/server/sources/crawler-settings';
import { callerOf } from '@tests/console/support';
import { articlePage, startSite } from '@tests/sources/mock-site';
import { startMockProvider, wireReply } from '@tests/support/mock-provider';
import { editor, testRuntime } from '@tests/support/runtime';
import { startWorker } from '@worker/main';

const terms = ['ThermoNest', 'valley', 'Invented'].map((term) => ({ term, note: '', doNotTranslate: true }));

test('a website yields a proposal, and only what an editor accepts is kept', async () => {
  const site = await startSite({
    '/': articlePage('Home').replace('</nav>', '<a href="/about">About</a><a href="/login">Log in</a></nav>'),
    '/about': articlePage('ThermoNest'),
  });
  let finish: 'stop' | 'length' = 'stop';
  const model = await startMockProvider(() =>
    wireReply('openai-compatible', JSON.stringify({ brief: 'For owners.', terms }), finish),
  );
  const runtime = await testRuntime({ FORGE_MODEL: 'openai-compatible:writer', FORGE_MODEL_URL: model.url });
  const { db } = runtime;
  const worker = await startWorker(runtime);
  onTestFinished(async () => {
    await worker.stop();
    site.close();
    model.close();
  });
  const { id: projectId } = await createProject(db, editor, { topic: 'Heating', usesDemoModel: false });
  const { engines, sync } = callerOf(runtime);
  async function analyse() {
    await engines.analyse({ projectId, url: site.url });
    await expect.poll(() => engines.analysis({ projectId })).toMatchObject({ isWorking: false });
    return engines.analysis({ projectId });
  }

  expect((await analyse()).message).toContain('private address');
  const latest = async () => (await sync.history({ projectId })).syncs[0]!;
  expect(await latest()).toMatchObject({ type: 'context_analysis', state: 'stopped' });
  expect(site.requests).toEqual([]);
  await db.crawlerSettings.create({ data: { id: 1, ...DEFAULT_CRAWLER, allowedHosts: [site.host] } });
  expect(await analyse()).toMatchObject({
    message: null,
    proposal: { brief: 'For owners.', terms: terms.slice(0, 2), pages: [`${site.url}/`, `${site.url}/about`] },
  });
  expect((await latest()).messages[0]!.steps).toContainEqual(expect.objectContaining({ step: 'pages_read', count: 2 }));
  expect(await db.glossaryEntry.count()).toBe(0);

  await engines.settleProposal({ projectId, brief: 'For home owners.', terms: ['ThermoNest'] });
  expect(await db.glossaryEntry.findMany()).toMatchObject([{ term: 'ThermoNest', doNotTranslate: true }]);
  expect(await db.projectSettings.findFirst()).toMatchObject({ brief: 'For home owners.' });

  // One page cannot be halved, so it is not paid for again.
  finish = 'length';
  await db.modelCall.deleteMany();
  expect((await analyse()).message).toContain('no usable brief');
  expect(await db.modelCall.count()).toBe(2);
});
