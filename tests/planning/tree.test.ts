import { expect, test } from 'vitest';
import { transact } from '@/server/database/unit-of-work';
import { addCategory } from '@/server/planning/add-category';
import { approveCategories } from '@/server/planning/approve-categories';
import { rejectCategories } from '@/server/planning/reject-categories';
import { renameCategory } from '@/server/planning/rename-category';
import { requestCategories } from '@/server/planning/request-categories';
import { updateProject } from '@/server/projects/update-project';
import { setQueuePaused } from '@/server/queue/pause-queue';
import { previewWork } from '@/server/work/preview-work';
import { workingProject } from '@tests/support/project';
import { editor } from '@tests/support/runtime';

async function withFirstLevel(delayMs = 0) {
  const project = await workingProject({ delayMs });
  const { db, projectId, act } = project;
  await act((unit) => requestCategories(unit, { projectId, parentId: null }));
  const first = (level: number) => db.category.findFirstOrThrow({ where: { level }, orderBy: { id: 'asc' } });
  const named = async (level: number) => ({ projectId, categoryIds: [(await first(level)).id] });
  async function approve(level: number) {
    const selection = await named(level);
    return act((unit) => approveCategories(unit, selection));
  }
  return { ...project, first, named, approve };
}

test('each approval opens one level, and the third opens 40 titles in one request', async () => {
  const { db, first, approve } = await withFirstLevel();
  for (const level of [1, 2, 3]) {
    expect(await db.category.count({ where: { level: { gt: level } } })).toBe(0);
    expect(await db.article.count()).toBe(0);
    await approve(level);
    const names = await db.categoryTranslation.findMany({
      where: { categoryId: (await first(level)).id },
      orderBy: { language: 'asc' },
    });
    expect(names.map(({ language }) => language)).toEqual(['de', 'en', 'fr']);
    expect(names.map(({ slug }) => slug)).toEqual(names.map(() => expect.stringMatching(/^[a-z\d-]+$/)));
  }
  expect(await db.article.count({ where: { categoryId: (await first(3)).id } })).toBe(40);
  expect(await db.modelCall.count({ where: { stage: 'article_titles' } })).toBe(1);
  expect(await db.categoryTranslation.count()).toBe(9);
  expect(await db.page.count()).toBe(0);
});

test('a rejected category gets no descendant', async () => {
  const { db, projectId, act, named, first } = await withFirstLevel();
  const selection = await named(1);
  const parentId = (await first(1)).id;
  await setQueuePaused(db, editor, true);
  await transact(db, editor, (unit) => approveCategories(unit, selection));
  await setQueuePaused(
    db,
    editor,
    await transact(db, editor, (unit) => rejectCategories(unit, selection)).then(() => false),
  );
  await expect.poll(() => db.job.count({ where: { status: 'cancelled' } })).toBe(2);

  await expect(act((unit) => addCategory(unit, { projectId, parentId, name: 'Child' }))).rejects.toThrow(
    'not approved',
  );
  await expect(act((unit) => requestCategories(unit, { projectId, parentId }))).rejects.toThrow('not approved');
  expect(await db.category.count({ where: { level: 2 } })).toBe(0);
  expect(await db.categoryTranslation.count()).toBe(0);
  expect(await db.modelCall.count()).toBe(1);
});

test('a category that is rejected while the model writes its children gets none', async () => {
  const { db, act, named } = await withFirstLevel(600);
  const selection = await named(1);
  await transact(db, editor, (unit) => approveCategories(unit, selection));
  await expect.poll(() => db.modelCall.count()).toBe(3);
  await act((unit) => rejectCategories(unit, selection));
  expect(await db.category.count({ where: { level: 2 } })).toBe(0);
  expect(await db.categoryTranslation.count()).toBe(0);
});

test('the third level can be approved by policy, and is recorded as such', async () => {
  const { runtime, db, projectId, act, approve, named } = await withFirstLevel();
  await act((unit) => updateProject(unit, { projectId, autoApprovesL3: true }));
  await approve(1);
  const [selection, before] = [await named(2), await db.modelCall.count()];
  const { estimate } = await previewWork(runtime, editor, projectId, (unit) => approveCategories(unit, selection));
  await approve(2);
  expect(Math.abs((await db.modelCall.count()) - before - estimate.calls)).toBeLessThanOrEqual(4);
  const third = await db.category.findMany({ where: { level: 3 } });
  expect(new Set(third.map(({ pillarQuality }) => pillarQuality))).toEqual(new Set(['auto_approved']));
  expect(await db.article.count()).toBe(40 * third.length);
});

test('a renamed category is transcreated again, and siblings cannot share a name', async () => {
  const { db, projectId, act, approve, first } = await withFirstLevel();
  await approve(1);
  const categoryId = (await first(1)).id;
  await act((unit) => renameCategory(unit, { projectId, categoryId, name: 'Öfen & stoves' }));
  expect(await db.categoryTranslation.findFirst({ where: { language: 'en' } })).toMatchObject({
    name: 'Öfen & stoves',
  });
  await expect(act((unit) => addCategory(unit, { projectId, parentId: null, name: 'öfen & STOVES' }))).rejects.toThrow(
    'already',
  );
});

test('a language that the model refuses costs the others no category name', async () => {
  const { db, projectId, act } = await workingProject({ languages: ['en', 'de', 'th', 'fr'] });
  const { id } = await act((unit) => addCategory(unit, { projectId, parentId: null, name: 'Stoves' }));
  await act((unit) => approveCategories(unit, { projectId, categoryIds: [id] }));
  expect((await db.categoryTranslation.findMany()).map(({ language }) => language).toSorted()).toEqual([
    'de',
    'en',
    'fr',
  ]);
  expect(await db.job.count({ where: { status: 'partial' } })).toBe(1);
});
