import { expect, onTestFinished, test } from 'vitest';
import { transact } from '@/server/database/unit-of-work';
import { mergeCategories } from '@/server/planning/merge-categories';
import { requestTitles } from '@/server/planning/request-titles';
import { startDemoModel } from '@worker/demo-model/server';
import { startWorker } from '@worker/main';
import { createProject } from '@/server/projects/create-project';
import { projectProgress } from '@/server/work/project-progress';
import { callerOf } from '@tests/console/support';
import { member } from '@tests/people/support';
import { addArticles } from '@tests/site/seed';
import { testLibrary } from '@tests/sources/library-support';
import { startMockProvider } from '@tests/support/mock-provider';
import { editor, testRuntime } from '@tests/support/runtime';

test('a merge hands over all that a branch holds, and of two namesakes the approved one survives', async () => {
  const { runtime, db, projectId, addTopic, store } = await testLibrary();
  const { api, ctx } = await member(runtime, 'editor', projectId);
  const [stoves, fires] = [await addTopic('Stoves'), await addTopic('Fires')];
  const [wood, otherWood] = [await addTopic('Wood', stoves), await addTopic('wood', fires)];
  const [logs, otherLogs] = [await addTopic('Logs', wood), await addTopic('Logs', otherWood)];
  const [coal, rejectedCoal] = [await addTopic('Coal', stoves), await addTopic('Coal', fires)];
  const [lumps, peat] = [await addTopic('Lumps', coal), await addTopic('Peat', stoves)];
  await api.plan.reject({ projectId, categoryIds: [rejectedCoal.id] });
  const [masterId] = await addArticles(db, projectId, [logs.id, lumps.id]);
  await store([{ title: 'Drying firewood' }]);
  const documentId = (await db.libraryDocument.findFirstOrThrow()).id;
  for (const { id: categoryId } of [logs, otherLogs, stoves])
    await api.library.accept({ projectId, documentId, categoryId });
  await api.library.saveRules({ projectId, categoryId: logs.id, rules: [{ term: 'birch', weight: 3 }] });
  await db.readerFollow.createMany({
    data: [logs, otherLogs, stoves].map(({ id }) => ({ projectId, userId: ctx.actor.id, categoryId: id })),
  });
  const page = await db.page.create({
    data: { projectId, masterId: masterId!, language: 'fr', isSource: false, status: 'in_review' },
  });
  await db.$executeRaw`
    WITH revision AS (
      INSERT INTO generated_contents (page_id, document, title, description, content_sha256, author_kind, author_name, reason, is_demo, has_model_text)
      VALUES (${page.id}, '{}', '', '', '', 'model', '', 'draft', false, true) RETURNING id)
    INSERT INTO review_items (project_id, page_id, revision_id, status, reason, batch)
    SELECT ${projectId}, ${page.id}, id, 'pending', 'sample', ${`${projectId}:fr:${logs.id}`} FROM revision`;

  await api.plan.merge({ projectId, categoryId: stoves.id, intoId: fires.id });

  const columns = await api.plan.columns({ projectId, l1: fires.id });
  expect(columns[0]!.nodes).toMatchObject([
    { name: 'Fires' },
    { name: 'Stoves', status: 'rejected', mergedInto: 'Fires' },
  ]);
  expect(columns[1]!.nodes).toMatchObject(
    [otherWood, coal, peat].map(({ id, name }) => ({ id, name, status: 'approved' })),
  );
  const categoriesOf = (rows: { categoryId: number | null }[]) =>
    rows.map(({ categoryId }) => categoryId).toSorted((a, b) => a! - b!);
  expect(categoriesOf(await db.article.findMany())).toEqual([otherLogs.id, lumps.id]);
  expect(categoriesOf(await db.knowledgeAsset.findMany({ where: { withdrawnAt: null } }))).toEqual([
    fires.id,
    otherLogs.id,
  ]);
  expect(categoriesOf(await db.readerFollow.findMany())).toEqual([fires.id, otherLogs.id]);
  expect(await db.categoryRule.findMany({ where: { categoryId: otherLogs.id } })).toMatchObject([{ term: 'birch' }]);
  expect(await db.reviewItem.findMany()).toMatchObject([{ batch: `${projectId}:fr:${otherLogs.id}` }]);
  expect(
    await db.category.count({ where: { pillarQuality: 'hitl_approved', parent: { pillarQuality: 'hitl_rejected' } } }),
  ).toBe(0);
});

test('a category moves only under an approved one of the level above, in its own project, all or none', async () => {
  const { runtime, db, projectId, addTopic } = await testLibrary();
  const { plan } = callerOf(runtime);
  const [stoves, fires] = [await addTopic('Stoves'), await addTopic('Fires')];
  const [coal, wood, otherWood] = [
    await addTopic('Coal', stoves),
    await addTopic('Wood', stoves),
    await addTopic('WOOD', fires),
  ];
  const proposed = await plan.add({ projectId, parentId: null, name: 'Ovens' });
  const other = await createProject(db, editor, { topic: 'Bees', usesDemoModel: true });
  const move = (parentId: number, ...nodes: { id: number }[]) =>
    plan.move({ projectId, parentId, categoryIds: nodes.map(({ id }) => id) });

  await expect(move(proposed.id, coal)).rejects.toThrow('not approved');
  await expect(move(coal.id, stoves)).rejects.toThrow('stays at level 1');
  await expect(move(fires.id, coal, wood)).rejects.toThrow('merge the two');
  await expect(plan.move({ projectId: other.id, parentId: fires.id, categoryIds: [coal.id] })).rejects.toThrow(
    'does not exist',
  );
  await expect(plan.merge({ projectId, categoryId: stoves.id, intoId: proposed.id })).rejects.toThrow('not approved');
  await expect(plan.merge({ projectId, categoryId: stoves.id, intoId: otherWood.id })).rejects.toThrow('level 1');
  expect(await db.category.count({ where: { parentId: stoves.id } })).toBe(2);

  await move(fires.id, coal);
  expect(await plan.categories({ projectId, level: 2, text: 'fir' })).toMatchObject([
    { name: 'Coal', branch: 'Fires' },
    { name: 'WOOD' },
  ]);
  const logs = await plan.add({ projectId, parentId: wood.id, name: 'Logs' });
  expect(await plan.proposals({ projectId })).toEqual({ levels: [[proposed.id], [], [logs.id]], titles: [] });
  expect(await plan.proposals({ projectId, categoryId: fires.id })).toEqual({ levels: [[], [], []], titles: [] });
});

test('“more like this” is priced first and names its example once, and a batch that is out follows a merge', async () => {
  const model = await startDemoModel();
  onTestFinished(() => model.close());
  let meanwhile = async () => {};
  const provider = await startMockProvider(async ({ text }) => {
    await meanwhile();
    return { body: await (await fetch(`${model.url}/chat/completions`, { method: 'POST', body: text })).json() };
  });
  onTestFinished(() => provider.close());
  const runtime = await testRuntime({ FORGE_MODEL: 'openai-compatible:writer', FORGE_MODEL_URL: provider.url });
  const { db } = runtime;
  const { id: projectId } = await createProject(db, editor, {
    topic: 'Heating',
    languages: ['en'],
    usesDemoModel: false,
  });
  const add = (name: string, level: number, parentId?: number) =>
    db.category.create({ data: { projectId, name, level, parentId, pillarQuality: 'hitl_approved' } });
  const stoves = await add('Stoves', 1);
  const wood = await add('Wood', 2, stoves.id);
  const [logs, pellets] = [await add('Logs', 3, wood.id), await add('Pellets', 3, wood.id)];
  const worker = await startWorker(runtime);
  onTestFinished(() => worker.stop());
  const { plan, titles } = callerOf(runtime);
  async function lastExamples() {
    await expect.poll(async () => (await projectProgress(db, projectId)).activeJobs).toBe(0);
    return JSON.parse(JSON.parse(provider.requests.at(-1)!.text).messages.at(-1).content).like;
  }

  const wish = { projectId, parentId: null, likeIds: [stoves.id] };
  expect(await plan.propose.estimate(wish)).toMatchObject({ calls: 1 });
  expect(provider.requests).toEqual([]);
  await plan.propose.run(wish);
  expect(await lastExamples()).toEqual(['Stoves']);
  const likeIds = [await titles.add({ projectId, categoryId: logs.id, title: 'How to stack logs' })];
  await titles.propose.run({ projectId, categoryId: logs.id, likeIds });
  expect(await lastExamples()).toEqual(['How to stack logs']);

  meanwhile = () =>
    transact(db, editor, (unit) => mergeCategories(unit, { projectId, categoryId: logs.id, intoId: pellets.id }));
  await transact(db, editor, (unit) => requestTitles(unit, { projectId, categoryId: logs.id }));
  expect(await lastExamples()).toBeUndefined();
  expect(await db.article.groupBy({ by: 'categoryId', _count: true })).toEqual([
    { categoryId: pellets.id, _count: 81 },
  ]);
});
