import { expect, test } from 'vitest';
import { approveRevisions, rejectRevisions } from '@/server/review/decide-revisions';
import { workingProject } from '@tests/support/project';
import { markdownFile, paragraph } from './article';

async function sampledBatch() {
  const project = await workingProject({ languages: ['en', 'de'], unattended: true });
  const { db, projectId, read } = project;
  await db.projectLanguage.updateMany({ where: { code: 'de' }, data: { samplePercent: 1 } });
  await read(
    Object.fromEntries(
      [0, 1, 2, 3].map((number) => [`${number}.md`, markdownFile([paragraph(number)], `House ${number}`)]),
    ),
  );
  const pending = () => db.reviewItem.findMany({ where: { status: 'pending' }, orderBy: { id: 'asc' } });
  const approved = () => db.page.count({ where: { language: 'de', approvedRevisionId: { not: null } } });
  const items = await pending();
  expect(items.map(({ reason }) => reason)).toEqual([
    'sample',
    'awaiting_sample',
    'awaiting_sample',
    'awaiting_sample',
  ]);
  expect(await approved()).toBe(0);
  return { ...project, pending, approved, sample: { projectId, revisionIds: [items[0]!.revisionId] } };
}

test('an approved sample lets the rest of its batch through', async () => {
  const { act, approved, sample } = await sampledBatch();
  await act((unit) => approveRevisions(unit, sample));
  expect(await approved()).toBe(4);
});

test('a rejected sample holds the rest of its batch for a person', async () => {
  const { act, approved, pending, sample } = await sampledBatch();
  await act((unit) => rejectRevisions(unit, { ...sample, reason: 'Wrong tone.' }));
  expect((await pending()).map(({ reason }) => reason)).toEqual(['held', 'held', 'held']);
  expect(await approved()).toBe(0);
});
