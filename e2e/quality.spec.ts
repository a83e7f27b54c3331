import { readFileSync } from 'node:fs';
import { makeDocument } from '@/domain/document/make-document';
import { addRevisions } from '@/server/content/add-revisions';
import { transact } from '@/server/database/unit-of-work';
import { createProject } from '@/server/projects/create-project';
import { ENGLISH, GERMAN } from '@tests/qa/samples';
import { confirm, press } from './support/steps';
import { expect, expectAccessible, test } from './support/test';

test('an editor imports, edits and exports the glossary', async ({ page, forge }) => {
  const { id: projectId, slug } = await createProject(forge.runtime.db, forge.actor, {
    topic: 'Worded heating',
    usesDemoModel: true,
  });
  await page.goto(`/p/${slug}/glossary`);
  await expect(page.getByText('No terms yet')).toBeVisible();
  await page.getByRole('button', { name: 'Add a term' }).click();
  await page.getByLabel('Term', { exact: true }).fill('heat pump');
  await page.getByRole('textbox', { name: 'German' }).fill('Wärmepumpe');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('link', { name: 'Redo the blocks with “heat pump”' })).toHaveAttribute(
    'href',
    `/p/${slug}/changes?term=heat%20pump&languages=de`,
  );

  await press(page, 'Edit heat pump');
  await page.getByRole('textbox', { name: 'Dutch' }).fill('warmtepomp');
  const [term] = await forge.api.glossary.list.query({ projectId });
  await forge.api.glossary.save.mutate({ projectId, ...term!, translations: { pl: 'pompa ciepła' } });
  // A click beside the dialog does not close it.
  await page.mouse.click(5, 5);
  await confirm(page, 'Save');
  expect((await forge.api.glossary.list.query({ projectId }))[0]!.translations).toEqual({
    de: 'Wärmepumpe',
    nl: 'warmtepomp',
    pl: 'pompa ciepła',
  });

  const upload = (text: string) =>
    page
      .getByLabel('Glossary file')
      .setInputFiles({ name: 'terms.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await upload('term;French\n;chaudière\n');
  await expect(page.getByText('Row 2 of terms.csv has no term')).toBeVisible();
  await upload('Our terms\nTerm;French;Do not translate\nboiler;chaudière;\n=Nordwarm;;x\n');
  await expect(page.getByText('2 terms added')).toBeVisible();
  await page.getByRole('button', { name: 'Delete boiler' }).click();
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(page.getByRole('row')).toHaveCount(3);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export CSV' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/"'=Nordwarm".*\r\n"heat pump",.*"Wärmepumpe"/);
});

test('an editor sees what holds texts back, and turns the judge on', async ({ page, forge }) => {
  const { db } = forge.runtime;
  const { id: projectId, slug } = await createProject(db, forge.actor, {
    topic: 'Checked heating',
    languages: ['en', 'de'],
    usesDemoModel: true,
  });
  for (const blocks of [ENGLISH, GERMAN]) {
    const article = { projectId, titleStatus: 'approved', intentType: 'informational', targetWordCount: 100 } as const;
    const { id: masterId } = await db.article.create({ data: article });
    const { id: pageId } = await db.page.create({
      data: { projectId, masterId, language: 'en', isSource: true, status: 'writing' },
    });
    const document = makeDocument({ title: 'Heat pumps', body: blocks.join('\n\n') }, 'person');
    const revision = { pageId, document, sourceRevisionId: null, author: forge.actor, reason: 'edit' } as const;
    await transact(db, forge.actor, (unit) => addRevisions(unit, [revision]));
  }
  await page.goto(`/p/${slug}/quality`);
  await expect(page.getByRole('figure', { name: 'Verdicts by language' })).toContainText('English50%');
  await expect(page.getByRole('row', { name: /Language/ }).last()).toContainText('The text is in German, not English.');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('de');
  await expect(page.getByText('No text was checked')).toBeVisible();

  await page.getByRole('tab', { name: 'Model judge' }).click();
  await page.getByLabel('Texts to judge').selectOption('sample');
  await page.getByLabel('Share of pages').fill('25');
  await page.getByLabel('Prompt').fill('Judge like a plumber.');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('The judge’s settings are saved.')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Share of pages')).toHaveValue('25');
  await expect(page.getByLabel('Prompt')).toHaveValue('Judge like a plumber.');
});
