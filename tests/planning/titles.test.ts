import { expect, test } from 'vitest';
import { classifyIntent, TARGET_WORD_COUNTS } from '@/domain/intents';
import { readTitleList } from '@/domain/planning/read-title-list';
import { addTitle, addTitles } from '@/server/planning/add-title';
import { approveTitles } from '@/server/planning/approve-titles';
import { rejectTitles } from '@/server/planning/reject-titles';
import { renameTitles } from '@/server/planning/rename-titles';
import { vetTitles } from '@/server/planning/vet-titles';
import { approveRevisions } from '@/server/review/decide-revisions';
import { previewWork } from '@/server/work/preview-work';
import { workingProject } from '@tests/support/project';
import { editor } from '@tests/support/runtime';

test.each([
  ['What is a heat pump?', 'definition'],
  ['How to bleed a radiator', 'how_to'],
  ['Heat pump vs gas boiler', 'comparison'],
  ['7 ways to keep the heat in', 'list'],
  ['Are smart thermostats worth it?', 'review'],
  ['Common underfloor heating questions', 'faq_cluster'],
  ['Boiler engineers near me', 'local'],
  ['How much does a heat pump cost?', 'transactional'],
  ['Why radiators knock at night', 'informational'],
  ['Was ist eine Wärmepumpe?', 'definition'],
])('“%s” is classed as %s', (title, intent) => {
  expect(classifyIntent(title)).toBe(intent);
});

async function withThirdLevel() {
  const project = await workingProject();
  const { db, projectId, act } = project;
  let parentId: number | null = null;
  for (const level of [1, 2, 3]) {
    const data = { projectId, level, name: `Level ${level}`, pillarQuality: 'hitl_approved' as const };
    parentId = (await db.category.create({ data: { ...data, parentId: parentId as number | null } })).id;
  }
  const add = (title: string) => act((unit) => addTitle(unit, { projectId, categoryId: parentId!, title }));
  return { ...project, add, categoryId: parentId! };
}

test('a second title with the same intent and subject is refused, with the reason', async () => {
  const { db, projectId, add } = await withThirdLevel();
  await add('How to bleed a radiator');
  const titles = [
    'Bleeding radiators step by step: the complete guide',
    'What is radiator bleeding?',
    'Checks before installing a boiler',
    'Checks after installing a boiler',
    'Heat pump vs boiler',
    'Boilers versus heat pumps',
  ];
  expect((await vetTitles(db, projectId, titles)).map(({ refusal }) => refusal)).toEqual([
    'It has the same intent (How-to) and subject as “How to bleed a radiator”.',
    null,
    null,
    null,
    null,
    'It has the same intent (Comparison) and subject as “Heat pump vs boiler”.',
  ]);
  await expect(add('How do I bleed radiators?')).rejects.toThrow('would compete');
});

test('a rejected title frees its subject, and cannot return beside its successor', async () => {
  const { projectId, act, add } = await withThirdLevel();
  const selection = { projectId, masterIds: [await add('How to bleed a radiator')] };
  await act((unit) => rejectTitles(unit, selection));
  await add('How do I bleed radiators?');
  await expect(act((unit) => approveTitles(unit, selection))).rejects.toThrow('would compete');
});

test('an approved title is drafted, and is transcreated only once a person approves the draft', async () => {
  const { runtime, db, projectId, act, add, page } = await withThirdLevel();
  const masterId = await add('Radiators');
  await act((unit) => renameTitles(unit, { projectId, titles: [{ masterId, title: 'What is a radiator?' }] }));
  expect(await db.article.findFirst()).toMatchObject({ targetWordCount: TARGET_WORD_COUNTS.definition });

  const preview = await previewWork(runtime, editor, projectId, (unit) =>
    approveTitles(unit, { projectId, masterIds: [masterId] }),
  );
  expect(preview.estimate.calls).toBe(3);
  expect(await db.page.count()).toBe(0);

  await act((unit) => approveTitles(unit, { projectId, masterIds: [masterId] }));
  const draft = await page('en');
  expect(draft).toMatchObject({ status: 'in_review', approvedRevisionId: null, review: { reason: 'source' } });
  expect(draft.head).toMatchObject({
    authorKind: 'model',
    authorName: 'openai-compatible:writer',
    promptHash: expect.any(String),
  });
  expect(await db.page.count()).toBe(1);

  await act((unit) => approveRevisions(unit, draft.decision));
  expect((await page('en')).review).toMatchObject({ status: 'approved', decidedBy: 'Editor' });
  expect(await page('de')).toMatchObject({ status: 'approved', review: { status: 'auto_approved' } });
});

test('a pasted list adds what it can, and a bulk edit changes all or nothing', async () => {
  const { db, projectId, categoryId, act } = await withThirdLevel();
  const titles = readTitleList(
    '\ufeff1. How to bleed a radiator\r\n\r\n• 7 ways to keep warm\r\n"What is a ""combi"" boiler?"\n---\n- How do I bleed radiators?\t',
  );
  expect(titles).toEqual([
    'How to bleed a radiator',
    '7 ways to keep warm',
    'What is a "combi" boiler?',
    'How do I bleed radiators?',
  ]);
  const { masterIds, refused } = await act((unit) => addTitles(unit, { projectId, categoryId, titles }));
  expect(refused).toMatchObject([{ title: titles[3], refusal: expect.stringContaining(titles[0]!) }]);

  const stored = async () =>
    (await db.articleMeta.findMany({ orderBy: { masterId: 'asc' } })).map(({ title }) => title);
  const reword = (...wordings: string[]) =>
    act((unit) =>
      renameTitles(unit, { projectId, titles: wordings.map((title, at) => ({ title, masterId: masterIds[at]! })) }),
    );
  await expect(reword('Stoves', 'What is a combi boiler?')).rejects.toThrow('would compete');
  expect(await stored()).toEqual(titles.slice(0, 3));
  await reword(titles[1]!, titles[0]!);
  expect(await stored()).toEqual([titles[1], titles[0], titles[2]]);
});

test('of pasted rows with several cells, the first with words is the title', () => {
  expect(readTitleList('1\tBleeding a radiator\t1200\tAnn writes this one\n•\tBoilers')).toEqual([
    'Bleeding a radiator',
    'Boilers',
  ]);
});
