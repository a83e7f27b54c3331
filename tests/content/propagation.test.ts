import { expect, test } from 'vitest';
import { DEFAULT_LANGUAGE_CODES } from '@/domain/languages';
import { replaceInPages } from '@/server/changes/replace-in-pages';
import { requestRegeneration } from '@/server/content/request-regeneration';
import { resolvePageConflicts } from '@/server/content/resolve-page-conflicts';
import { restoreRevision } from '@/server/content/restore-revision';
import { saveEdits } from '@/server/content/save-edits';
import { setMarketSkipped } from '@/server/content/skip-pages';
import { setLanguages } from '@/server/languages/set-languages';
import { leaveDemo } from '@/server/projects/leave-demo';
import { approveRevisions, rejectRevisions } from '@/server/review/decide-revisions';
import { loadWorkspace } from '@/server/review/load-workspace';
import { previewWork } from '@/server/work/preview-work';
import { workingProject } from '@tests/support/project';
import { editor } from '@tests/support/runtime';
import { FIVE, GERMAN, markdownFile, paragraph } from './article';

async function published(options: Parameters<typeof workingProject>[0] = {}) {
  const project = await workingProject({ unattended: true, ...options });
  const { act, page, read } = project;
  const source = (blocks: string[]) => read({ 'warm.md': markdownFile(blocks) });
  async function type(language: string, position: number, text: string) {
    const { open, document } = await page(language);
    return act((unit) => saveEdits(unit, { ...open, texts: { [document.blocks[position + 2]!.id]: text } }));
  }
  async function approve(language: string) {
    const { decision } = await page(language);
    await act((unit) => approveRevisions(unit, decision));
  }
  await source(FIVE);
  return { ...project, source, type, approve };
}

test('one changed paragraph of 1,200 words reaches 24 pages for a tenth of the output, and no change costs nothing', async () => {
  const { db, read, page } = await workingProject({ languages: [...DEFAULT_LANGUAGE_CODES], unattended: true });
  const blocks = Array.from({ length: 21 }, (_, number) => paragraph(number, 5));
  expect(blocks.join(' ').split(' ').length).toBeGreaterThan(1150);
  const spent = async () => await db.modelCall.aggregate({ _count: true, _sum: { outputTokens: true } });
  await read({ 'warm.md': markdownFile(blocks) });
  const [full, before] = [await spent(), await page('el')];

  const changed = { 'warm.md': markdownFile(blocks.with(7, paragraph(30, 5))) };
  await read(changed);
  const [total, after] = [await spent(), await page('el')];
  expect(total._count - full._count).toBe(23);
  expect(total._sum.outputTokens! - full._sum.outputTokens!).toBeLessThan(0.1 * full._sum.outputTokens!);
  expect([...after.texts.keys()].filter((at) => after.texts[at] !== before.texts[at])).toEqual([9]);
  expect(await db.page.count({ where: { status: 'approved', approved: { parentId: { not: null } } } })).toBe(24);

  await read(changed);
  expect((await spent())._count).toBe(total._count);
  expect((await page('el')).headRevisionId).toBe(after.headRevisionId);
});

test('moving and deleting blocks reaches every language with no model call', async () => {
  const { db, source, page } = await published();
  const [calls, { texts }] = [await db.modelCall.count(), await page('de')];
  await source([FIVE[4]!, FIVE[0]!, FIVE[1]!, FIVE[3]!]);
  expect((await page('de')).liveTexts).toEqual([0, 1, 6, 2, 3, 5].map((at) => texts[at]));
  expect(await db.modelCall.count()).toBe(calls);
});

test('a German edit survives a change to another English paragraph', async () => {
  const { source, type, approve, page } = await published();
  await type('de', 1, GERMAN[1]!);
  expect((await page('de')).liveTexts).not.toContain(GERMAN[1]);
  await approve('de');
  await source(FIVE.with(4, paragraph(9)));
  expect(await page('de')).toMatchObject({ status: 'approved', liveTexts: expect.arrayContaining([GERMAN[1]]) });
});

test('an edit that nobody approved does not go live with the next change of the source', async () => {
  const { source, type, page } = await published();
  await type('de', 1, GERMAN[1]!);
  await source(FIVE.with(4, paragraph(9)));
  const german = await page('de');
  expect(german).toMatchObject({ status: 'in_review', texts: expect.arrayContaining([GERMAN[1]]) });
  expect(german.liveTexts).not.toContain(GERMAN[1]);
});

test('an edited block whose source changes is a conflict, and the approved text stays live until it is settled', async () => {
  const { runtime, projectId, act, type, approve, page } = await published();
  await type('de', 1, GERMAN[1]!);
  await approve('de');
  await type('en', 1, `${FIVE[1]} That is all.`);
  const { decision, document } = await page('en');
  const blockId = document.blocks[3]!.id;
  const { touched } = await previewWork(runtime, editor, projectId, (unit) => approveRevisions(unit, decision));
  expect(touched).toMatchObject([
    { language: 'de', blockIds: [blockId], conflictIds: [blockId] },
    { language: 'fr', blockIds: [blockId], conflictIds: [] },
  ]);
  await approve('en');

  const german = await page('de');
  expect(german).toMatchObject({ status: 'conflict', liveTexts: expect.arrayContaining([GERMAN[1]]) });
  expect(german.document.blocks[3]).toMatchObject({
    text: GERMAN[1],
    conflicts: [{ cause: 'source', base: FIVE[1], proposal: { by: 'model' } }],
  });
  await expect(approve('de')).rejects.toThrow('open conflict');

  const text = `${GERMAN[1]} Das ist alles.`;
  await act((unit) => resolvePageConflicts(unit, { ...german.open, resolutions: [{ blockId, keep: 'merged', text }] }));
  await approve('de');
  expect((await page('de')).liveTexts).toContain(text);
});

test('two people who save the same block get a conflict, and different blocks merge', async () => {
  const { act, page } = await published();
  const { open, document } = await page('de');
  const [first, second] = [document.blocks[2]!.id, document.blocks[3]!.id];
  await act((unit) => saveEdits(unit, { ...open, texts: { [first]: GERMAN[0]! } }));
  const reviewer = { ...editor, id: 'reviewer', name: 'Reviewer' };
  const saved = await act(
    (unit) => saveEdits(unit, { ...open, texts: { [first]: GERMAN[2]!, [second]: GERMAN[1]! } }),
    reviewer,
  );
  expect(saved.hasConflict).toBe(true);
  expect((await page('de')).document.blocks.slice(2, 4)).toMatchObject([
    {
      text: GERMAN[0],
      edited: { by: 'Editor' },
      conflicts: [{ cause: 'edit', proposal: { text: GERMAN[2], edited: { by: 'Reviewer' } } }],
    },
    { text: GERMAN[1] },
  ]);
});

test('base A, console B, file A keeps B; with file C both are kept as a conflict', async () => {
  const { source, type, approve, page } = await published();
  await type('en', 0, paragraph(10));
  await approve('en');
  await source(FIVE.with(4, paragraph(9)));
  expect((await page('en')).liveTexts!.slice(2)).toEqual(FIVE.with(0, paragraph(10)).with(4, paragraph(9)));
  await source(FIVE.with(0, paragraph(11)).with(4, paragraph(9)));
  expect((await page('en')).document.blocks[2]).toMatchObject({
    text: paragraph(10),
    conflicts: [{ base: FIVE[0], proposal: { text: paragraph(11) } }],
  });
});

test('a person’s block is kept when its source is deleted, and returns with it', async () => {
  const { source, type, approve, page } = await published();
  await type('de', 1, GERMAN[1]!);
  await approve('de');
  await source(FIVE.toSpliced(1, 1));
  const german = await page('de');
  expect(german.liveTexts).not.toContain(GERMAN[1]);
  expect(german.document.orphans).toMatchObject([{ text: GERMAN[1] }]);
  await source(FIVE);
  expect((await page('de')).texts[3]).toBe(GERMAN[1]);
});

test('approved blocks are reused in other articles, a person’s wording first', async () => {
  const { read, type, approve, page } = await published();
  await type('de', 1, GERMAN[1]!);
  await approve('de');
  await read({ 'warm.md': markdownFile(FIVE), 'other.md': markdownFile([paragraph(8), FIVE[1]!], 'Another house') });
  expect((await page('de', 'other')).texts[3]).toBe(GERMAN[1]);
  expect((await page('fr', 'other')).texts[3]).toBe((await page('fr', 'warm')).texts[3]);
});

test('an approval names the revision that was on screen', async () => {
  const { act, type, page } = await published();
  await type('de', 0, GERMAN[0]!);
  const { decision } = await page('de');
  await type('de', 1, GERMAN[1]!);
  await expect(act((unit) => approveRevisions(unit, decision))).rejects.toThrow('changed since');
});

test('after a rejection, the next revision goes to a person even if it passes QA', async () => {
  const { db, act, source, page } = await published();
  await db.projectLanguage.updateMany({ where: { code: 'de' }, data: { reviewPolicy: 'all' } });
  await source(FIVE.with(0, paragraph(8)));
  const { decision, approvedRevisionId } = await page('de');
  await act((unit) => rejectRevisions(unit, { ...decision, reason: 'Clumsy.' }));
  await db.projectLanguage.updateMany({ data: { reviewPolicy: 'flagged' } });
  await source(FIVE.with(0, paragraph(8)).with(1, paragraph(9)));
  expect(await page('de')).toMatchObject({ approvedRevisionId, review: { status: 'pending', reason: 'held' } });
});

test('regenerating a person’s block only proposes, and an earlier revision can be restored', async () => {
  const { act, type, page } = await published();
  const first = await page('de');
  await type('de', 1, GERMAN[1]!);
  const { open, document } = await page('de');
  await act((unit) =>
    requestRegeneration(unit, { ...open, blockIds: [document.blocks[3]!.id], instruction: 'Shorter.' }),
  );
  expect((await page('de')).document.blocks[3]).toMatchObject({ text: GERMAN[1], conflicts: [{ cause: 'request' }] });
  await act((unit) => restoreRevision(unit, first.open));
  expect((await page('de')).texts).toEqual(first.texts);
});

test('a skipped market and a removed language cost nothing, and catch up when they return', async () => {
  const { db, projectId, act, source, page } = await published();
  const market = { projectId, masterId: (await page('de')).masterId, language: 'de' };
  await act((unit) => setMarketSkipped(unit, { ...market, skipped: true }));
  await act((unit) => setLanguages(unit, { projectId, codes: ['en', 'de'] }));
  await source(FIVE.with(0, paragraph(8)));
  expect(await db.modelCall.count()).toBe(2);
  expect((await page('de')).approvedRevisionId).toBeNull();

  await act((unit) => setMarketSkipped(unit, { ...market, skipped: false }));
  await act((unit) => setLanguages(unit, { projectId, codes: ['en', 'de', 'fr', 'pl'] }));
  const sourceRevisionId = (await page('en')).approvedRevisionId;
  for (const language of ['de', 'fr', 'pl'])
    expect((await page(language)).approved).toMatchObject({ sourceRevisionId });
});

test('once a real model is connected, the demo’s text is written again and people’s is kept', async () => {
  const { projectId, act, type, approve, page } = await published({ usesDemoModel: true });
  await type('de', 1, GERMAN[1]!);
  await approve('de');
  expect((await page('de')).approved!.isDemo).toBe(true);
  await act((unit) => leaveDemo(unit, { projectId }));
  expect(await page('de')).toMatchObject({
    approved: { isDemo: false },
    liveTexts: expect.arrayContaining([GERMAN[1]]),
  });
});

test('a derived description follows its paragraph in every language, and costs no tokens', async () => {
  const { projectId, act, read, type, approve, page } = await published();
  const file = (first: string) => ({ 'warm.md': `# Keeping a house warm\n\n${first}\n\n${FIVE[1]}\n` });
  async function expectDerived(words: string) {
    for (const language of ['en', 'de']) {
      const { document, liveTexts } = await page(language);
      expect(document.blocks[1]).toMatchObject({ by: 'forge', text: expect.stringContaining(words) });
      expect(liveTexts![1]).toBe(liveTexts![2]);
    }
  }
  await read(file('A new heat pump costs 900 euros in spring.'));
  await expectDerived('900');
  await type('en', 0, 'A new heat pump costs 950 euros in spring.');
  await approve('en');
  await expectDerived('950');

  const search = { projectId, find: '950', replacement: '975', matchCase: false, wholeWords: true };
  const pages = await Promise.all(['en', 'de'].map((language) => page(language)));
  const previewed = pages.map(({ open, document }) => ({ ...open, blockIds: document.blocks.map(({ id }) => id) }));
  const { approvableIds } = await act((unit) => replaceInPages(unit, { ...search, pages: previewed }));
  await act((unit) => approveRevisions(unit, { projectId, revisionIds: approvableIds }));
  await expectDerived('975');

  await read(file('A new heat pump costs 990 euros in spring.'));
  expect((await page('en')).document.blocks.filter(({ conflicts }) => conflicts)).toMatchObject([
    { kind: 'paragraph' },
  ]);
});

test('typing that a source change overtook says so, and once it is chosen it is not asked about again', async () => {
  const { db, act, source, approve, page } = await published();
  const { open, document } = await page('de');
  const changed = FIVE.with(1, `${FIVE[1]} That is all.`);
  await source(changed);
  await act((unit) => saveEdits(unit, { ...open, texts: { [document.blocks[3]!.id]: GERMAN[1]! } }));
  expect(
    (await loadWorkspace(db, { ...open, revisionId: undefined })).revision!.blocks[3]!.conflict!.predatesSource,
  ).toBe(true);

  const clash = await page('de');
  await act((unit) => resolvePageConflicts(unit, { ...clash.open, resolutions: { keep: 'proposal' } }));
  await approve('de');
  await source(changed.with(4, paragraph(9)));
  expect(await page('de')).toMatchObject({ status: 'approved', liveTexts: expect.arrayContaining([GERMAN[1]]) });
});

test('a person’s choice to keep the source’s word is their wording too, but code that they copied is not', async () => {
  const { read, page } = await workingProject({ languages: ['en', 'de'], unattended: true });
  const files = (heading: string, code: string) => ({
    'warm.md': markdownFile([heading, FIVE[0]!, code]),
    'warm.de.md': markdownFile(['## Thermostat', GERMAN[0]!, '```\nheat on\n```'], 'Ein warmes Haus'),
  });
  await read(files('## Thermostat', '```\nheat on\n```'));
  await read(files('## The thermostat', '```\nheat --on\n```'));
  const { document, texts } = await page('de');
  expect(document.blocks.filter(({ conflicts }) => conflicts)).toMatchObject([{ text: '## Thermostat' }]);
  expect(texts.at(-1)).toContain('--on');
});
