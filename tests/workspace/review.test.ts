import { expect, test } from 'vitest';
import { listQueue } from '@/server/review/list-queue';
import { createProject } from '@/server/projects/create-project';
import { FIVE, GERMAN, markdownFile, paragraph } from '@tests/content/article';
import { editor } from '@tests/support/runtime';
import { publishedProject } from './support';

const STRAY_LINK = '[Link](https://example.org/not-in-the-source)';

test('the queue is riskiest first, and its filters, assignment and "next" agree', async () => {
  const { api, db, projectId, type, settle, page } = await publishedProject();
  await type('de', 2, GERMAN[0]!);
  await type('fr', 2, `${paragraph(9)} ${STRAY_LINK}`);
  await type('en', 4, paragraph(7));
  await settle();
  const languages = async (filter = {}) =>
    (await api.review.queue({ projectId, ...filter })).items.map(({ language }) => language);
  const all = await languages();
  expect(all).toHaveLength(3);
  expect(all[0]).toBe('fr');
  expect(await languages({ stage: 'source' })).toEqual(['en']);
  expect(await languages({ language: 'de' })).toEqual(['de']);
  expect(await languages({ reason: 'flagged' })).toEqual(['fr']);
  expect(await languages({ finding: (await api.review.queue({ projectId })).items[0]!.checks[0] })).toContain('fr');
  expect(await languages({ finding: 'judge' })).toEqual([]);
  expect(await languages({ page: 2 })).toEqual([]);

  const category = (level: number, parentId?: number) =>
    db.category.create({ data: { projectId, name: 'Heat', level, parentId } });
  const top = await category(1);
  expect(await languages({ category: top.id })).toEqual([]);
  await db.article.updateMany({ data: { categoryId: (await category(3, (await category(2, top.id)).id)).id } });
  expect(await languages({ category: top.id })).toEqual(all);

  const ids = await Promise.all(all.map(async (language) => (await page(language)).id));
  expect(await Promise.all(ids.map((pageId) => api.review.next({ projectId, pageId })))).toEqual([
    ids[1],
    ids[2],
    ids[0],
  ]);
  expect(await api.review.next({ projectId, pageId: ids[0]!, language: 'fr' })).toBeNull();

  await db.user.create({
    data: { id: editor.id, name: editor.name, email: 'editor@example.org', isAdministrator: true },
  });
  await api.review.assign({ projectId, pageIds: [ids[0]!], assigneeId: editor.id });
  expect(await languages({ assignee: 'me' })).toEqual(['fr']);
  const ofReviewer = await listQueue(db, { projectId, personId: editor.id, ownLanguages: ['fr'], page: 1 });
  expect(ofReviewer.items.map(({ language }) => language)).toEqual(['fr']);
  expect(await languages({ assignee: 'nobody' })).toEqual(all.slice(1));

  await api.languages.remove({ projectId, code: 'fr' });
  expect(await languages()).toEqual(all.slice(1));
});

test('saving and approving is one step, unless QA finds something new or the page has moved on', async () => {
  const { api, projectId, type, page, settle } = await publishedProject();
  const approve = ({ revisionId }: { revisionId: number }) =>
    api.review.approveChanges({ projectId, revisionIds: [revisionId] });
  const before = await page('de');
  const good = await type('de', 2, GERMAN[0]!);
  expect(await approve(good)).toEqual([]);
  expect((await page('de')).approvedRevisionId).toBe(good.revisionId);

  const faulty = await type('de', 3, `${GERMAN[1]} ${STRAY_LINK}`);
  expect(await approve(faulty)).toEqual([faulty.revisionId]);

  const late = await api.review.save({ ...before.open, texts: { [before.document.blocks[4]!.id]: GERMAN[2]! } });
  expect(late.wasMerged).toBe(true);
  expect(await approve(faulty)).toEqual([faulty.revisionId]);
  await expect(api.review.approve({ projectId, revisionIds: [faulty.revisionId] })).rejects.toThrow('has changed');
  await settle();
  expect((await page('de')).approvedRevisionId).toBe(good.revisionId);
});

test('a source change is previewed, and its conflicts are shown and settled in bulk', async () => {
  const { api, projectId, type, page, settle } = await publishedProject();
  await type('de', 2, GERMAN[0]!);
  await type('de', 4, GERMAN[2]!);
  const { open, document } = await page('en');
  const [first, , last] = document.blocks.slice(2).map(({ id }) => id);
  const texts = { [first!]: FIVE[0]!.replace('small', 'large'), [last!]: '' };
  const decision = { projectId, revisionIds: [(await api.review.save({ ...open, texts })).revisionId] };
  expect(await api.review.previewApproval(decision)).toMatchObject({
    estimate: { calls: 2 },
    blockIds: [first],
    languages: [
      { language: 'de', written: 1, conflicts: 1 },
      { language: 'fr', written: 1, conflicts: 0 },
    ],
  });
  await api.review.approve(decision);
  await settle();

  const german = await page('de');
  const { revision } = await api.review.workspace({ projectId, pageId: german.id });
  expect(revision!.blocks[2]).toMatchObject({ text: GERMAN[0], edited: { by: 'Editor' }, conflict: { base: FIVE[0] } });
  expect(revision!.blocks[2]!.conflict!.sourceChange).toContainEqual({ text: 'large', change: 'added' });
  expect(revision!.orphans).toMatchObject([{ text: GERMAN[2] }]);
  expect(await api.review.compare({ ...german.open, against: 'previous' })).toContainEqual(
    expect.objectContaining({ kind: 'proposed' }),
  );

  await api.review.resolveAll({ ...german.decision, keep: 'current' });
  await expect(api.review.resolveAll({ ...german.decision, keep: 'proposal' })).rejects.toThrow('has changed');
  await api.review.approve((await page('de')).decision);
  expect((await page('de')).liveTexts![2]).toBe(GERMAN[0]);
});

test('previews escape and sanitize, and resolve references', async () => {
  const { api, page, projectId } = await publishedProject({
    'a.md': markdownFile(
      [`${paragraph(0)} See [the guide] and [b](b.md).`, '[the guide]: https://example.org/guide'],
      'A <b> tag',
    ),
    'b.md': markdownFile([paragraph(1)]),
  });
  const { open, document } = await page('en', 'a');
  const { revision } = await api.review.workspace({ projectId, pageId: open.pageId });
  expect(revision!.blocks[0]).toMatchObject({ text: 'A <b> tag' });
  expect(revision!.blocks[0]).not.toHaveProperty('html');
  expect(revision!.blocks[2]!.html).toContain('<a href="https://example.org/guide">');
  expect(revision!.blocks[2]!.html).toContain(`/articles?article=${(await page('en', 'b')).masterId}">b</a>`);

  const blockId = document.blocks[2]!.id;
  const text = 'Warm <b id="main" onclick="go()">house</b><script>go()</script>';
  expect(await api.review.previewBlock({ ...open, blockId, text })).toBe('<p>Warm <b>house</b></p>\n');
  expect((await api.review.previewPage({ ...open, texts: { [blockId]: '## New\n\n*Text*' } })).html).toContain(
    '<em>Text</em>',
  );
});

test('another project’s pages cannot be read or changed', async () => {
  const { api, db, page } = await publishedProject();
  const other = await createProject(db, editor, { topic: 'Bees', usesDemoModel: true });
  const stray = { ...(await page('de')).open, projectId: other.id };
  const attempts = await Promise.allSettled([
    api.review.workspace(stray),
    api.review.history(stray),
    api.review.compare({ ...stray, against: 'newest' }),
    api.review.previewPage({ ...stray, texts: {} }),
    api.review.comment({ ...stray, blockId: null, body: 'Hello' }),
    api.review.save({ ...stray, texts: { title: 'Mine' } }),
    api.articles.record(stray),
    api.changes.replace({
      projectId: other.id,
      pages: [{ ...stray, blockIds: ['title'] }],
      find: 'e',
      replacement: 'x',
      matchCase: false,
      wholeWords: false,
    }),
  ]);
  expect(attempts).toMatchObject(attempts.map(() => ({ reason: { code: 'NOT_FOUND' } })));
});

test('a page’s stamp changes with its text and its comments, and not with other work', async () => {
  const { api, projectId, page, type, settle } = await publishedProject();
  const { open } = await page('de');
  const stamps = [(await api.review.workspace({ projectId, pageId: open.pageId })).stamp];
  for (const change of [
    () => api.projects.update({ projectId, name: 'Warm homes' }),
    () => api.review.comment({ ...open, blockId: null, body: 'Too formal?' }),
    () => type('de', 0, 'Ein Haus warm halten'),
    () => type('de', 0, 'Das Haus warm halten'),
  ]) {
    await change();
    await settle();
    stamps.push(await api.review.stamp(open));
  }
  expect(stamps.map((stamp) => stamps.indexOf(stamp))).toEqual([0, 0, 2, 3, 4]);
});
