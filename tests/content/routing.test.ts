import { expect, test } from 'vitest';
import { saveEdits } from '@/server/content/save-edits';
import { setMarketSkipped } from '@/server/content/skip-pages';
import { transact } from '@/server/database/unit-of-work';
import { setLanguages } from '@/server/languages/set-languages';
import { cancelJobs } from '@/server/queue/cancel-jobs';
import { setQueuePaused } from '@/server/queue/pause-queue';
import { approveRevisions } from '@/server/review/decide-revisions';
import { workingProject } from '@tests/support/project';
import { editor } from '@tests/support/runtime';
import { FIVE, GERMAN, markdownFile, paragraph } from './article';

/** A published article whose German file has fewer paragraphs than its source. */
async function unaligned() {
  const project = await workingProject({ languages: ['en', 'de'], unattended: true });
  const source = (blocks: string[]) =>
    project.read({ 'warm/en.md': markdownFile(blocks), 'warm/de.md': markdownFile(GERMAN, 'Ein warmes Haus') });
  async function type(text: string) {
    const { open, document } = await project.page('de');
    await project.act((unit) => saveEdits(unit, { ...open, texts: { [document.blocks[3]!.id]: text } }));
  }
  await source(FIVE);
  return { ...project, source, type };
}

test('a stale translation that a person kept is stale again only when its source changes again', async () => {
  const { act, page, source, type } = await unaligned();
  await source(FIVE.with(0, paragraph(9)));
  const { decision } = await page('de');
  await act((unit) => approveRevisions(unit, decision));
  await type(`${GERMAN[1]} Das ist alles.`);
  expect((await page('de')).review).toMatchObject({ status: 'pending', reason: 'edited' });
  await source(FIVE.with(0, paragraph(10)));
  expect((await page('de')).review).toMatchObject({ status: 'pending', reason: 'stale' });
});

test('deleting a block of an unaligned translation waits for approval', async () => {
  const { page, type } = await unaligned();
  await type('');
  expect(await page('de')).toMatchObject({
    review: { status: 'pending', reason: 'edited' },
    liveTexts: expect.arrayContaining(GERMAN),
  });
});

test('a text whose check was cancelled is taken up again', async () => {
  const { db, projectId, act, page } = await unaligned();
  const { open, document } = await page('de');
  await setQueuePaused(db, editor, true);
  await transact(db, editor, (unit) => saveEdits(unit, { ...open, texts: { [document.blocks[0]!.id]: 'Ein Haus' } }));
  const waiting = await db.job.findMany({ where: { stage: 'qa', status: 'pending' } });
  await transact(db, editor, (unit) => cancelJobs(unit, { projectId, jobIds: waiting.map(({ id }) => Number(id)) }));
  await setQueuePaused(db, editor, false);
  expect((await page('de')).status).toBe('checking');
  await act((unit) => setLanguages(unit, { projectId, codes: ['en', 'de', 'fr'] }));
  expect((await page('de')).status).toBe('in_review');
});

test('languages are told apart by the hreflang codes that are stored for them', async () => {
  const { db, projectId, act } = await workingProject({ languages: ['en', 'es-419'] });
  const set = (...codes: string[]) => act((unit) => setLanguages(unit, { projectId, codes }));
  await expect(set('en', 'es', 'es-419')).rejects.toThrow('share the hreflang code es');
  await db.projectLanguage.updateMany({ where: { code: 'es-419' }, data: { hreflang: 'es-MX' } });
  await set('en', 'es', 'es-419');
  await set('en', 'es-419', 'es');
  const languages = await db.projectLanguage.findMany({ orderBy: { publicationOrder: 'asc' } });
  expect(languages.map(({ hreflang }) => hreflang)).toEqual(['en', 'es-MX', 'es']);
});

test('neither a page from a website nor a tag that is only named is warned about', async () => {
  const { db, read } = await workingProject({ languages: ['en'], unattended: true });
  await read({ 'a.md': markdownFile([FIVE[0]!]) });
  await db.page.updateMany({ data: { filePath: 'https://a.example/a' } });
  expect((await read({ 'b.md': markdownFile([FIVE[1]!, 'Use a <select> here.'], 'B') })).warnings).toEqual([]);
});

test('a translation that is marked as a draft comes down, and returns when the mark goes', async () => {
  const { db, read, page, source } = await unaligned();
  const draft = markdownFile(GERMAN, 'Ein warmes Haus').replace('---\n', '---\ndraft: true\n');
  await read({ 'warm/en.md': markdownFile(FIVE), 'warm/de.md': draft });
  expect(await page('de')).toMatchObject({ status: 'skipped', liveTexts: null });
  await source(FIVE);
  expect(await page('de')).toMatchObject({ filePath: 'warm/de.md', liveTexts: expect.arrayContaining(GERMAN) });
  expect(await db.modelCall.count()).toBe(0);
});

test('a market that a person skipped stays so when its article is a draft for a while', async () => {
  const { db, projectId, read, page } = await workingProject({ languages: ['en', 'de', 'fr'], unattended: true });
  const file = markdownFile(FIVE);
  await read({ 'warm.md': file });
  await transact(db, editor, (unit) =>
    setMarketSkipped(unit, { projectId, masterId: 1, language: 'de', skipped: true }),
  );
  await read({
    'warm.md': file.replace('---\n', '---\ndraft: true\n'),
    'other.md': markdownFile([paragraph(9)], 'Other'),
  });
  await read({ 'warm.md': file });
  expect([(await page('de')).status, (await page('fr')).status]).toEqual(['skipped', 'approved']);
});

test('a file’s new block needs no approval after an approved edit, but carries no unapproved one along', async () => {
  const { act, read, page } = await workingProject({ languages: ['en'], unattended: true });
  const file = (length: number) => read({ 'warm.md': markdownFile(FIVE.slice(0, length)) });
  async function type(position: number, text: string) {
    const { open, document } = await page('en');
    await act((unit) => saveEdits(unit, { ...open, texts: { [document.blocks[position]!.id]: text } }));
  }
  await file(2);
  await type(2, `${FIVE[0]}\n\n${paragraph(9)}`);
  const { decision } = await page('en');
  await act((unit) => approveRevisions(unit, decision));
  await file(3);
  expect((await page('en')).liveTexts!.slice(2)).toEqual([FIVE[0], paragraph(9), FIVE[1], FIVE[2]]);

  await type(4, '');
  await file(4);
  expect((await page('en')).review).toMatchObject({ status: 'pending', reason: 'edited' });
});
