import { readFileSync } from 'node:fs';
import { createProject } from '@/server/projects/create-project';
import { awake } from './support/steps';
import { expect, expectAccessible, test } from './support/test';

test('an editor imports and exports keywords, and accepts a proposed brief', async ({ page, forge }) => {
  const { db } = forge.runtime;
  const { id: projectId, slug } = await createProject(db, forge.actor, { topic: 'Filed stoves', usesDemoModel: true });
  await page.goto(`/p/${slug}/files`);
  await awake(page.getByRole('button', { name: 'Import keywords' }));
  const buffer = Buffer.from('Keyword;Volume;KD\nwärmepumpe;1.200;35\n', 'latin1');
  await page.getByLabel('Keyword file').setInputFiles({ name: 'semrush.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('table', { name: 'Preview' })).toContainText('wärmepumpe1,20035');
  await page.getByRole('button', { name: 'Import these' }).click();
  await expect(page.getByRole('table', { name: 'Keywords' })).toContainText('wärmepumpe');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Keywords as CSV' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('"wärmepumpe","1200"');

  const terms = [{ term: 'ThermoNest', note: 'The product', doNotTranslate: true }];
  const proposal = { brief: 'For owners of stoves.', terms, pages: ['https://example.com/'] };
  await db.siteAnalysis.create({ data: { projectId, url: 'https://example.com/', proposal } });
  await page.goto(`/p/${slug}/settings/context`);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Accept' }).click();
  await expect(page.getByText('Your choices are saved.')).toBeVisible();
  expect(await db.glossaryEntry.findMany({ where: { projectId } })).toMatchObject(terms);
  expect(await db.projectSettings.findUnique({ where: { projectId } })).toMatchObject({ brief: proposal.brief });
});
