import { expect, onTestFinished, test } from 'vitest';
import { keywordsForCategory } from '@/server/files/keyword-demand';
import { transact } from '@/server/database/unit-of-work';
import { requestTitles } from '@/server/planning/request-titles';
import { createProject } from '@/server/projects/create-project';
import { callerOf } from '@tests/console/support';
import { FIVE, markdownFile } from '@tests/content/article';
import { runForge } from '@tests/support/command';
import { startMockProvider, wireReply } from '@tests/support/mock-provider';
import { writeFiles } from '@tests/support/project';
import { editor, testRuntime } from '@tests/support/runtime';
import { publishedProject } from '@tests/workspace/support';
import { answer } from '@worker/demo-model/answer';
import { startWorker } from '@worker/main';
import { upload } from './support';

const FILE = `Keyword,Volume,KD
How to bleed a radiator,900,12
how to bleed a radiator,700,12
radiators,100,
radiator valves stuck,50,3
boiler noise,5000,9
=cmd|calc,1,1
`;

test('keywords are previewed, checked against articles, ranked and exported', async () => {
  const { api, db, projectId } = await publishedProject({
    'a.md': markdownFile(FIVE.slice(0, 3), 'How to bleed radiators'),
  });
  const preview = await api.files.previewKeywords({ projectId, ...upload(FILE) });
  expect(preview).toMatchObject({
    count: 5,
    covered: 1,
    first: { 0: { volume: 900, coveredBy: 'How to bleed radiators' } },
  });
  await expect(api.files.importKeywords({ projectId, ...upload(`${FILE}stove,lots,1`) })).rejects.toThrow('Row 8');
  expect(await db.keyword.count()).toBe(0);

  await api.files.importKeywords({ projectId, ...upload(FILE) });
  await api.files.importKeywords({ projectId, ...upload('Top queries,Impressions\nradiators,7') });
  expect(await db.article.findMany()).toMatchObject([{ priority: 1000 }]);
  expect(await keywordsForCategory(db, projectId, 'Radiator care')).toEqual(['radiators', 'radiator valves stuck']);
  const csv = await api.files.exportCsv({ projectId, table: 'keywords' });
  expect(csv).toContain('"radiators","100",,"7"');
  expect(csv).toContain(`"'=cmd|calc"`);
  expect(await api.files.exportCsv({ projectId, table: 'articles' })).toContain(
    '"en","approved","How to bleed radiators"',
  );
});

test('a batch of titles is asked to answer the keywords, and its titles get their priority', async () => {
  const model = await startMockProvider(({ text }) => {
    const { titles } = JSON.parse(answer(JSON.parse(text).messages.at(-1).content));
    return wireReply('openai-compatible', JSON.stringify({ titles: titles.with(0, 'How to bleed a radiator') }));
  });
  onTestFinished(() => model.close());
  const runtime = await testRuntime({ FORGE_MODEL: 'openai-compatible:writer', FORGE_MODEL_URL: model.url });
  const { db } = runtime;
  const { id: projectId } = await createProject(db, editor, {
    topic: 'Heating',
    languages: ['en'],
    usesDemoModel: false,
  });
  let categoryId: number | undefined;
  for (const [at, name] of ['Heating', 'Parts', 'Radiators'].entries()) {
    const data = { projectId, level: at + 1, parentId: categoryId, name, pillarQuality: 'hitl_approved' } as const;
    categoryId = (await db.category.create({ data })).id;
  }
  await callerOf(runtime).files.importKeywords({ projectId, ...upload(FILE) });
  await transact(db, editor, (unit) => requestTitles(unit, { projectId, categoryId: categoryId! }));
  const worker = await startWorker(runtime);
  onTestFinished(() => worker.stop());

  await expect.poll(() => db.article.count({ where: { priority: 1000 } })).toBe(1);
  const asked = JSON.parse(JSON.parse(model.requests[0]!.text).messages.at(-1).content);
  expect(asked.keywords).toEqual(['how to bleed a radiator', 'radiators', 'radiator valves stuck']);

  const { id: masterId } = await db.article.findFirstOrThrow({ where: { priority: 1000 } });
  async function priorityAs(title: string) {
    await callerOf(runtime).titles.rename({ projectId, masterId, title });
    return (await db.article.findUniqueOrThrow({ where: { id: masterId } })).priority;
  }
  expect([await priorityAs('How to lag a pipe'), await priorityAs('How to bleed a radiator')]).toEqual([0, 1000]);
});

test('a dry run prints each row, and needs no database', async () => {
  const folder = writeFiles({ 'k.csv': 'Keyword,Volume\nboiler,10\n' });
  const { stdout } = await runForge(['import', 'keywords', `${folder}/k.csv`, '--dry-run', '--json']);
  expect(stdout).toBe('{"keyword":"boiler","volume":10,"difficulty":null}\n');
});
