import { readFileSync } from 'node:fs';
import { transact } from '@/server/database/unit-of-work';
import { addTitle } from '@/server/planning/add-title';
import { approveTitles } from '@/server/planning/approve-titles';
import { createProject } from '@/server/projects/create-project';
import { siteStatus } from '@/server/publishing/site-status';
import { addCategory } from '@tests/site/seed';
import { articlePage, listPage, startSite } from '@tests/sources/mock-site';
import { confirm, press } from './support/steps';
import { expect, expectAccessible, test } from './support/test';

const SOURCE = 'The water mill grinds again';

test('a source is added and accepted, and a published article and an issue cite it', async ({ page, forge }) => {
  const { runtime, actor } = forge;
  const { db } = runtime;
  const { id: projectId, slug } = await createProject(db, actor, {
    topic: 'Old mills',
    languages: ['en', 'de'],
    usesDemoModel: true,
    writesWithoutSources: false,
  });
  const top = await addCategory(db, projectId, { en: 'Crafts', de: 'Handwerk' });
  const middle = await addCategory(db, projectId, { en: 'Milling', de: 'Mahlen' }, top);
  const { id: categoryId } = await addCategory(db, projectId, { en: 'Mills', de: 'Mühlen' }, middle);
  await transact(db, actor, async (unit) => {
    const masterId = await addTitle(unit, { projectId, categoryId, title: 'What is a water mill?' });
    await approveTitles(unit, { projectId, masterIds: [masterId] });
  });

  const site = await startSite({
    '/': listPage(['/mill', '/bridge']),
    '/mill': articlePage(SOURCE),
    '/bridge': articlePage('A new bridge'),
  });

  try {
    await page.goto(`/p/${slug}/sources`);
    await press(page, 'Crawler settings');
    await page.getByLabel('Allowed private hosts').fill(site.host);
    await confirm(page, 'Save');
    await press(page, 'Add a source');
    await page.getByLabel('Address', { exact: true }).fill(site.url);
    await press(page, 'Look at it');
    await page.getByText('How it is read').click();
    await page.getByLabel('Seconds between requests').fill('0');
    await press(page, 'Save and crawl');
    await page.getByRole('link', { name: '2', exact: true }).click();
  } finally {
    site.close();
  }
  await page.getByRole('button', { name: SOURCE }).click();
  await press(page, 'Accept as knowledge');
  await expect(page.getByRole('button', { name: 'Accepted as knowledge' })).toBeVisible();

  await page.goto(`/p/${slug}/knowledge`);
  await expect(page.getByText('1 draft waits for knowledge')).toBeVisible();
  await press(page, 'Upload a file');
  await page.getByLabel('File', { exact: true }).setInputFiles({
    name: 'visit.md',
    mimeType: 'text/markdown',
    buffer: Buffer.from('# Our visit\n\nThe wheel is made of oak.'),
  });
  await confirm(page, 'Accept');
  await press(page, 'Add a skill');
  await page.getByLabel('Name').fill('Places');
  await page.getByLabel('Instructions').fill('Say where each mill stands.');
  await confirm(page, 'Save');
  await expect(page.getByRole('list', { name: 'Skills' })).toContainText('Accepted by Editor');
  await expect(page.getByRole('list', { name: 'Accepted knowledge' })).toContainText(/Our visit.*water mill/);
  await expectAccessible(page);
  await press(page, 'Retry');
  await confirm(page, 'Retry');

  await page.goto(`/p/${slug}/review`);
  await page.getByRole('link', { name: /What is a water mill/ }).click();
  await expect(page.getByRole('list', { name: 'Cited passages' }).first()).toContainText(`the story of ${SOURCE}`);
  await press(page, 'Approve');
  await confirm(page, 'Approve');
  await expect.poll(async () => (await siteStatus(runtime, projectId)).livePages).toBe(2);

  await page.goto(`${(await siteStatus(runtime, projectId)).previewUrl.replace(/\/$/, '')}/en/`);
  await page
    .getByRole('link', { name: /What is a water mill/ })
    .first()
    .click();
  await expect(page.locator('.sources').getByRole('link', { name: SOURCE })).toHaveAttribute(
    'href',
    `${site.url}/mill`,
  );
  await expect(page.locator('.sources li')).toHaveCount(1);

  await page.goto(`/p/${slug}/issues`);
  await press(page, 'New issue');
  await expect(page.getByRole('dialog')).toContainText('Model calls');
  await expectAccessible(page);
  await confirm(page, 'Generate');
  await expect(page.getByText('Pending review')).toBeVisible();
  await page.getByRole('link', { name: 'Old mills #1' }).click();
  await press(page, 'Approve');
  await confirm(page, 'Approve');
  await expect.poll(async () => (await siteStatus(runtime, projectId)).livePages).toBe(4);
  await page.goto(`/p/${slug}/issues`);
  const download = page.waitForEvent('download');
  await press(page, 'Export for email');
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(`href="${site.url}/mill"`);
});
