import { expect, test } from 'vitest';
import { usesWording } from '@/domain/glossary/uses-wording';
import { spendOfProject } from '@/server/models/spend';
import { FIVE, GERMAN, markdownFile } from '@tests/content/article';
import { publishedProject } from './support';

const BRANDED = {
  'warm/en.md': markdownFile([`${FIVE[0]} Acme sells it as \`Acme\`.`, FIVE[1]!]),
  'warm/de.md': markdownFile([`${GERMAN[0]} Acme verkauft sie als \`Acme\`.`, GERMAN[1]!], 'Ein Haus warm halten'),
};

async function searchable(files = BRANDED) {
  const project = await publishedProject(files);
  const { api, projectId } = project;
  async function preview(find: string, replacement: string, more = {}) {
    const search = { projectId, find, replacement, matchCase: true, wholeWords: true, ...more };
    const { pages } = await api.changes.find(search);
    const chosen = pages.map((page) => ({ ...page, blockIds: page.blocks.map(({ blockId }) => blockId) }));
    return { pages, apply: () => api.changes.replace({ ...search, pages: chosen }) };
  }
  return { ...project, preview };
}

test('a name replaced in a source and its translation goes live with no conflict and no model call', async () => {
  const { api, db, projectId, preview, page, settle } = await searchable();
  await api.languages.remove({ projectId, code: 'fr' });
  const { calls } = await spendOfProject(db, projectId);
  const { pages, apply } = await preview('Acme', 'Zenith');
  expect(pages).toMatchObject([{ language: 'en', blocks: [{ count: 1 }] }, { language: 'de' }]);

  const { approvableIds } = await apply();
  expect((await page('de')).liveTexts![2]).toContain('Acme verkauft');
  expect(await api.review.approveChanges({ projectId, revisionIds: approvableIds })).toEqual([]);
  await settle();
  const german = await page('de');
  expect(german.status).toBe('approved');
  expect(german.liveTexts![2]).toContain('Zenith verkauft sie als `Acme`.');
  expect((await spendOfProject(db, projectId)).calls).toBe(calls);
});

test('an edit made after the preview is kept, and its page is not approved in bulk', async () => {
  const { preview, type, page } = await searchable();
  const { apply } = await preview('WÄRMEPUMPE', 'Anlage', { matchCase: false, language: 'de' });
  await type('de', 2, GERMAN[2]!);
  expect(await apply()).toEqual({ pages: 1, approvableIds: [] });
  expect((await page('de')).document.blocks[2]).toMatchObject({
    text: GERMAN[2],
    conflicts: [{ proposal: { text: expect.stringContaining('Eine Anlage') } }],
  });
});

test('the search finds letters however they are written', async () => {
  const { preview } = await searchable({
    ...BRANDED,
    'warm/en.md': markdownFile([`${FIVE[0]} C&oacute;digo, ΟΔΟΣ, 热泵 and 5 €.`, FIVE[1]!]),
  });
  for (const find of ['código', 'οδος', '热泵', '€']) {
    expect((await preview(find, 'x', { matchCase: false, language: 'en' })).pages, `${find}`).toHaveLength(1);
  }
});

test('redoing a term sends only the model’s blocks that hold it, and lists people’s', async () => {
  const { api, db, projectId, page, settle } = await searchable();
  const scope = { projectId, term: 'heat pump', languages: [] };
  expect(await api.changes.termUse(scope)).toMatchObject({
    pages: 1,
    blocks: 1,
    people: [{ language: 'de', text: expect.stringContaining('Wärmepumpe') }],
  });
  expect(await api.changes.termUse({ ...scope, languages: ['de'] })).toMatchObject({ blocks: 0, peopleCount: 1 });
  expect(await api.changes.termUse({ ...scope, term: 'heat pum' })).toMatchObject({ blocks: 0, peopleCount: 0 });
  expect(await api.changes.previewTermRedo(scope)).toMatchObject({
    estimate: { calls: 1 },
    languages: [{ language: 'fr', written: 1 }],
  });

  const [german, french] = [await page('de'), await page('fr')];
  const { calls } = await spendOfProject(db, projectId);
  await api.changes.redoTerm(scope);
  await settle();
  expect((await spendOfProject(db, projectId)).calls).toBe(calls + 1);
  expect((await page('de')).headRevisionId).toBe(german.headRevisionId);
  expect((await page('fr')).texts.toSpliced(2, 1)).toEqual(french.texts.toSpliced(2, 1));
});

test('redoing a term leaves the blocks that have its wording, unless asked', async () => {
  const { api, projectId } = await searchable();
  const scope = { projectId, term: 'Acme', languages: ['fr'] };
  await api.glossary.save({ projectId, term: 'Acme', translations: {}, doNotTranslate: true, note: '' });
  await api.changes.redoTerm({ ...scope, includesWorded: true });
  await expect.poll(() => api.changes.termUse(scope)).toMatchObject({ blocks: 0, worded: 1 });
  expect(await api.changes.termUse({ ...scope, includesWorded: true })).toMatchObject({ blocks: 1 });
});

test.each([
  ['Wärmepumpen heizen.', 'Wärmepumpe', true],
  ['Pompe à chaleur : un guide', 'pompe à chaleur', true],
  ['热泵很安静。', '热泵', true],
  ['Die Luft-Wärmepumpe heizt.', 'Wärmepumpe', false],
  ['Die Wärmepumpenanlage heizt.', 'Wärmepumpe', false],
  ['Die Heatpump heizt.', 'HeatPump', false],
])('“%s” plainly uses “%s”: %s', (text, wording, expected) => {
  expect(usesWording('Heat pumps warm.', 'heat pump', text, wording)).toBe(expected);
  expect(usesWording('One heat pump, two heat pumps.', 'heat pump', text, wording)).toBe(false);
});
