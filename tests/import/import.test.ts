import { expect, test } from 'vitest';
import { requestRegeneration } from '@/server/content/request-regeneration';
import { readContentFolder } from '@/server/import/read-content-folder';
import { approveRevisions } from '@/server/review/decide-revisions';
import { loadWorkspace } from '@/server/review/load-workspace';
import { FIVE, GERMAN, markdownFile, paragraph } from '@tests/content/article';
import { workingProject, writeFiles } from '@tests/support/project';

const english = (blocks = FIVE.slice(0, 3)) => ({ 'warm/en.md': markdownFile(blocks) });
const german = (blocks = GERMAN) => ({ 'warm/de.md': markdownFile(blocks, 'Ein warmes Haus') });

test('people’s translations are published as given, and only missing languages are made', async () => {
  const { db, read, page } = await workingProject({ unattended: true });
  const report = await read({ ...english(), ...german(), 'warm/ja.md': 'x' });
  expect(report.skipped).toEqual([{ path: 'warm/ja.md', reason: 'Japanese is not a language of the project' }]);
  expect((await page('de')).liveTexts!.slice(2)).toEqual(GERMAN);
  expect((await page('de')).approved).toMatchObject({ authorKind: 'person', hasModelText: false });
  expect(await db.modelCall.findMany()).toMatchObject([{ language: 'fr' }]);
});

test('a source and its translation that change together need no model and no person', async () => {
  const { db, read, page } = await workingProject({ languages: ['en', 'de'], unattended: true });
  await read({ ...english(FIVE.slice(0, 2)), ...german(GERMAN.slice(0, 2)) });
  await read({ ...english(), ...german() });
  expect((await page('de')).liveTexts!.slice(2)).toEqual(GERMAN);
  expect(await db.modelCall.count()).toBe(0);
});

test('a paragraph that only the source gains is written by the model, until the file has it', async () => {
  const { read, page } = await workingProject({ languages: ['en', 'de'], unattended: true });
  await read({ ...english(FIVE.slice(0, 2)), ...german(GERMAN.slice(0, 2)) });
  await read({ ...english(), ...german(GERMAN.slice(0, 2)) });
  expect(await page('de')).toMatchObject({
    status: 'approved',
    document: { blocks: { 3: { by: 'person' }, 4: { by: 'model' } } },
  });
  await read({ ...english(), ...german() });
  expect((await page('de')).liveTexts!.slice(2)).toEqual(GERMAN);
});

test('a changed source paragraph under a person’s file is a conflict, which updating the file settles', async () => {
  const { read, page } = await workingProject({ languages: ['en', 'de'], unattended: true });
  await read({ ...english(), ...german() });
  const changed = english(FIVE.slice(0, 3).with(1, `${FIVE[1]} That is all.`));
  await read({ ...changed, ...german() });
  expect(await page('de')).toMatchObject({ status: 'conflict', liveTexts: expect.arrayContaining(GERMAN) });
  await read({ ...changed, ...german(GERMAN.with(1, `${GERMAN[1]} Das ist alles.`)) });
  expect(await page('de')).toMatchObject({
    status: 'approved',
    liveTexts: expect.arrayContaining([`${GERMAN[1]} Das ist alles.`]),
  });
});

test('a translation of another structure is published, goes stale as a whole, and is kept when it is replaced', async () => {
  const { db, act, read, page } = await workingProject({ languages: ['en', 'de'], unattended: true });
  await read({ ...english(FIVE), ...german() });
  expect(await page('de')).toMatchObject({ status: 'approved', document: { unaligned: true } });
  await read({ ...english(FIVE.with(0, paragraph(9))), ...german() });
  const stale = await page('de');
  expect(stale).toMatchObject({
    review: { status: 'pending', reason: 'stale' },
    liveTexts: expect.arrayContaining(GERMAN),
  });
  expect(await db.modelCall.count()).toBe(0);

  await act((unit) => requestRegeneration(unit, { ...stale.open, instruction: '' }));
  const { document } = await page('de');
  expect(document.blocks).toHaveLength(7);
  expect(document.orphans!.map(({ text }) => text)).toEqual(stale.texts);
});

test('relative links are resolved, and those that lead nowhere are reported', async () => {
  const { read, page } = await workingProject({ languages: ['en'], unattended: true });
  const links =
    '[a](../b.md#costs) [b](/b/) [c]({{< ref "/b.md" >}}) [d](gone.md) [e](../b.md#nope) ![f](../../outside.png)';
  const report = await read({
    'guides/a.md': markdownFile([FIVE[0]!, links]),
    'b.md': markdownFile(['## Costs', FIVE[1]!], 'B'),
  });
  const target = `ID_${(await page('en', 'b')).masterId}`;
  expect((await page('en', 'guides/a')).linkTargets).toEqual({
    '../b.md#costs': `${target}#costs`,
    '/b/': target,
    '/b.md': target,
    '../b.md#nope': target,
  });
  expect(report.warnings.map(({ message }) => /outside\.png|gone\.md|#nope/.exec(message)?.[0])).toEqual([
    'outside.png',
    'gone.md',
    '#nope',
  ]);
});

test('a translation may link to another by its translated heading', async () => {
  const { read, page } = await workingProject({ languages: ['en', 'de'], unattended: true });
  const report = await read({
    'a.md': markdownFile([`${FIVE[0]} [Costs](b.md#costs)`]),
    'de/a.md': markdownFile([`${GERMAN[0]} [Kosten](b.md#kosten)`], 'Ein warmes Haus'),
    'b.md': markdownFile(['## Costs', FIVE[1]!], 'Another house'),
    'de/b.md': markdownFile(['## Kosten', GERMAN[1]!], 'Ein anderes Haus'),
  });
  expect(report.warnings).toEqual([]);
  expect((await page('de', 'a')).linkTargets).toEqual({
    'b.md#kosten': `ID_${(await page('en', 'b')).masterId}#kosten`,
  });
});

test('a renamed file keeps its article, a removed one is kept and reported, and a draft comes down', async () => {
  const { db, read, page } = await workingProject({ languages: ['en', 'de'], unattended: true });
  const [a, b] = [markdownFile([FIVE[0]!]), markdownFile([FIVE[1]!], 'Another house')];
  await read({ 'a.md': a, 'b.md': b });
  const report = await read({ 'renamed.md': a });
  expect(await db.article.count()).toBe(2);
  expect(report.warnings).toMatchObject([{ path: 'b.md' }]);
  expect((await page('de', 'b')).status).toBe('approved');

  await read({ 'renamed.md': a.replace('---\n', '---\ndraft: true\n'), 'b.md': b });
  expect((await page('de', 'renamed')).approvedRevisionId).toBeNull();
  await read({ 'renamed.md': a, 'b.md': b });
  expect((await page('de', 'renamed')).status).toBe('approved');
  expect(await db.modelCall.count()).toBe(2);
});

test('a file that is moved and edited at once keeps its article, and one that only resembles it does not', async () => {
  const { db, read, page } = await workingProject({ languages: ['en', 'de'], unattended: true });
  const notes = (last: number, title: string) => markdownFile([paragraph(10), paragraph(11), paragraph(last)], title);
  await read({ 'a.md': markdownFile(FIVE), 'may.md': notes(12, 'Notes for May') });
  const before = await page('de', 'a');
  const report = await read({
    'guides/warm.md': markdownFile(FIVE.with(2, paragraph(9))),
    'june.md': notes(13, 'Notes for June'),
  });
  const after = await page('de', 'guides/warm');
  expect(after.id).toBe(before.id);
  expect(after.liveTexts!.filter((text) => !before.texts.includes(text))).toHaveLength(1);
  expect(report.warnings).toMatchObject([{ path: 'may.md' }]);
  expect(await db.article.count()).toBe(3);
});

test('a translation shows its source’s links, and keeps a link that the source has dropped until it follows', async () => {
  const { db, act, read, page } = await workingProject({ languages: ['en', 'de'], unattended: true });
  const files = (name: string) => ({
    'a.md': markdownFile([FIVE[0]!, `Read [the other guide](${name}) before the winter begins.`]),
    [name]: markdownFile([FIVE[1]!], 'Another house'),
  });
  await read(files('b.md'));
  const link = `article=${(await page('en', 'b')).masterId}`;
  const { open } = await page('de', 'a');
  const shown = async () => (await loadWorkspace(db, open)).revision!.blocks[3]!.html;
  expect(await shown()).toContain(link);

  await db.projectLanguage.updateMany({ where: { code: 'de' }, data: { reviewPolicy: 'all' } });
  await read(files('c.md'));
  await read(files('c.md'));
  const waiting = await page('de', 'a');
  expect(waiting.approvedRevisionId).toBe(open.revisionId);
  expect(await shown()).toContain(link);

  await act((unit) => approveRevisions(unit, waiting.decision));
  await read(files('c.md'));
  expect(Object.keys((await page('en', 'a')).linkTargets!)).toEqual(['c.md']);
});

test('a source file in another language than it claims is held before it is multiplied', async () => {
  const { db, read, page } = await workingProject({ unattended: true });
  await read({ 'warm.md': markdownFile(GERMAN, 'Ein warmes Haus') });
  expect((await page('en')).review).toMatchObject({ status: 'pending', reason: 'flagged' });
  expect(await db.modelCall.count()).toBe(0);
});

test('a file that has not changed reads the same as one that has', () => {
  const root = writeFiles({
    'changed.md': markdownFile(FIVE),
    'whole.md': markdownFile(FIVE),
    'draft.md': `---\r\ndraft: true\r\n---\r\n# Soon\r\n\r\n${FIVE[0]}`,
    'heading.md': '\n\nOnly a\nheading\n===\n\n\n',
    'untitled.md': FIVE.join('\n\n'),
  });
  const read = (onlyChanged?: Set<string>) =>
    readContentFolder(root, { sourceLanguage: 'en', onlyChanged }).articles.map(({ source }) => ({
      ...source,
      document: source!.document.blocks.map(({ text }) => text),
    }));
  expect(read(new Set(['changed.md']))).toEqual(read());
});
