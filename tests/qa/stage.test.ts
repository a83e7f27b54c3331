import { expect, test } from 'vitest';
import { enqueue } from '@tests/queue/support';
import { testRuntime } from '@tests/support/runtime';
import { alignedWith, documentOf, resultOf, seedArticle, seedProject, seedRevision, startQa } from './support';

const BODY =
  'A heat pump moves warmth from the air outside into your home, even on a cold day.\n\n- Quiet\n- Clean\n- Cheap to run';
const GERMAN =
  'Eine Wärmepumpe bringt Wärme aus der Außenluft in Ihr Haus, auch an einem kalten Tag.\n\n- Leise\n- Sauber\n- Günstig im Betrieb';

test('a result is stored once for each revision, and names the failing block', async () => {
  const runtime = await testRuntime();
  const article = await seedArticle(runtime, await seedProject(runtime));
  const source = documentOf('Heat pumps', BODY);
  const sourceId = await seedRevision(runtime, article, source);
  const german = alignedWith(source, documentOf('Wärmepumpen', `${GERMAN}\n- Schön`));
  const germanId = await seedRevision(runtime, article, german, 'de', sourceId);
  await enqueue(runtime, [{ stage: 'qa', projectId: article.projectId, payload: { revisionId: germanId } }]);
  await startQa(runtime);

  expect(await resultOf(runtime, sourceId)).toMatchObject({ verdict: 'passed', score: 100, findings: [] });
  const result = await resultOf(runtime, germanId);
  expect(result.verdict).toBe('failed');
  expect(result.findings).toContainEqual(
    expect.objectContaining({ check: 'structure', blockId: source.blocks[3]!.id }),
  );
  await expect.poll(() => runtime.db.job.count({ where: { stage: 'qa', status: 'done' } })).toBe(3);
  expect(await runtime.db.qaResult.count()).toBe(2);
});

test.for([
  ['in one batch', '200'],
  ['between workers', '1'],
])('of several articles with one body, only one passes %s', async ([, size]) => {
  const runtime = await testRuntime({ WORKER_BATCH_SIZE: size! });
  const projectId = await seedProject(runtime);
  const ids = [];
  for (const title of ['Heat pumps', 'Warm homes', 'Cold days', 'Quiet heating']) {
    ids.push(await seedRevision(runtime, await seedArticle(runtime, projectId), documentOf(title, BODY)));
  }
  await Promise.all([startQa(runtime), startQa(runtime)]);
  const results = await Promise.all(ids.map((id) => resultOf(runtime, id)));
  expect(results.map((result) => result.verdict).toSorted()).toEqual(['failed', 'failed', 'failed', 'passed']);
});

test('a page is no duplicate of its own revisions, of its copy, or of another project', async () => {
  const runtime = await testRuntime();
  const projectId = await seedProject(runtime);
  const article = await seedArticle(runtime, projectId);
  await startQa(runtime);
  const verdictOf = async (to: typeof article, title: string) =>
    (await resultOf(runtime, await seedRevision(runtime, to, documentOf(title, BODY)))).verdict;

  expect(await verdictOf(article, 'Heat pumps')).toBe('passed');
  expect(await verdictOf(await seedArticle(runtime, projectId), 'A copy')).toBe('failed');
  expect(await verdictOf(article, 'Heat pumps at home')).toBe('passed');
  expect(await verdictOf(await seedArticle(runtime, await seedProject(runtime)), 'Heat pumps')).toBe('passed');
});
