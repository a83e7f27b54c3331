import type { Page } from '@playwright/test';
import { SHARD_SIZE } from '@/domain/site/paths';
import { transact } from '@/server/database/unit-of-work';
import { createProject } from '@/server/projects/create-project';
import { siteStatus } from '@/server/publishing/site-status';
import { addArticles, addCategory, approveTexts, type SeededPage } from '@tests/site/seed';
import { awake, confirm, press } from './support/steps';
import { expect, expectAccessible, type Forge, test } from './support/test';

const BODY = `A heat pump moves warmth from outside, as [the agency](https://example.com/pumps) explains.

## Costs

| Kind | Price |
| --- | --- |
| Air | 9,000 |

\`\`\`
${'a long line of code '.repeat(12)}
\`\`\`

## Questions

### Is it loud?

No.`;

async function seedSite({ runtime, actor }: Forge, topic: string) {
  const { db } = runtime;
  const { id: projectId, slug } = await createProject(db, actor, {
    topic,
    languages: ['en', 'el', 'ar'],
    usesDemoModel: false,
  });
  const category = await addCategory(db, projectId, { en: 'Heating', el: 'Θέρμανση', ar: 'التدفئة' });
  const [pumps, stoves, later] = (await addArticles(db, projectId, [category.id, category.id, category.id])) as [
    number,
    number,
    number,
  ];
  const approve = (...texts: SeededPage[]) => transact(db, actor, (unit) => approveTexts(unit, projectId, texts));
  await approve(
    { masterId: pumps, language: 'en', title: 'Heat pumps', body: BODY },
    { masterId: pumps, language: 'el', title: 'Αντλίες θερμότητας', body: BODY, isDemo: true },
    { masterId: pumps, language: 'ar', title: 'المضخات الحرارية', body: BODY },
    { masterId: stoves, language: 'en', title: 'Stoves <img src=x>', body: `Wood burns, unlike [pumps](ID_${pumps}).` },
  );
  await expect.poll(async () => (await siteStatus(runtime, projectId)).livePages).toBe(4);
  const { previewUrl } = await siteStatus(runtime, projectId);
  return { projectId, path: `/p/${slug}`, previewUrl, approve, stoves, later };
}

function served(page: Page, url: string) {
  return expect.poll(async () => (await page.request.get(url)).text());
}

test('a reader browses, changes language and searches, in a preview that has no console authority', async ({
  page,
  forge,
}) => {
  const { previewUrl, projectId, approve } = await seedSite(forge, 'Readable homes');
  await page.goto(previewUrl);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Readable homes');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Heat pumps' }).click();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(252, 250, 245)');
  await expectAccessible(page);
  expect(await page.evaluate(() => origin)).toBe('null');
  const askConsole = () =>
    fetch('/api/trpc/projects.list', { credentials: 'include' }).then(
      () => 'answered',
      () => 'refused',
    );
  expect(await page.evaluate(askConsole)).toBe('refused');

  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const [language, title] of [
    ['Ελληνικά', 'Αντλίες θερμότητας'],
    ['العربية', 'المضخات الحرارية'],
  ]) {
    await page.locator('.languages summary').click();
    await page.getByRole('link', { name: language }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title!);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }

  await expect.poll(() => forge.runtime.db.searchIndex.count({ where: { projectId } })).toBe(3);
  await page.goto(`${previewUrl}en/search/`);
  await page.getByRole('searchbox').fill('wood');
  await expect(page.locator('.results p')).toContainText('Stoves <img src=x>');
  await page.getByRole('link', { name: 'Stoves <img src=x>' }).click();
  await expect(page).toHaveURL(`${previewUrl}en/stoves-img-src-x/`);

  const { db } = forge.runtime;
  await db.projectSettings.update({ where: { projectId }, data: { dailyCap: null } });
  const more = await addArticles(db, projectId, Array<null>(SHARD_SIZE).fill(null));
  await approve(
    ...more.map((masterId, at) => ({
      masterId,
      language: 'en',
      title: `Fuel ${at + 1}`,
      body: at + 1 === SHARD_SIZE ? 'Wood must be dry.' : 'Some text.',
    })),
  );
  await served(page, `${previewUrl}pagefind/en/shards.json`).toBe('["0","1"]');
  await page.goto(`${previewUrl}en/search/#q=wood`);
  await expect(page.locator('.results li')).toHaveCount(2);
  await page.getByRole('link', { name: `Fuel ${SHARD_SIZE}` }).click();
  await expect(page).toHaveURL(`${previewUrl}en/fuel-${SHARD_SIZE}/`);
});

test('an editor moves and withdraws a page, rolls back, previews the next release and plans a wave', async ({
  page,
  forge,
}) => {
  const { path, previewUrl, approve, later } = await seedSite(forge, 'Released homes');
  await page.goto(`${path}/links`);
  await expect(page.getByRole('table', { name: 'Orphans' })).toContainText('Stoves');

  await page.goto(`${path}/publishing?tab=pages&language=el&page=2`);
  await awake(page.getByLabel('Language'));
  await page.getByLabel('Language').selectOption('en');
  const row = page.getByRole('row', { name: /Heat pumps/ });
  await row.getByRole('button', { name: 'Change address' }).click();
  await page.getByLabel('Slug').fill('Pumps');
  await page.keyboard.press('Enter');
  await expect(row).toContainText('/en/pumps/1 redirect');
  await row.getByRole('button', { name: 'Withdraw' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Withdraw' }).click();
  await expect(row).toContainText('Withdrawn');
  await served(page, `${previewUrl}en/pumps/`).toContain('Page not found');
  await page.goto(`${path}/articles?state=withdrawn`);
  await page.getByRole('link', { name: 'Greek: Withdrawn', exact: true }).click();
  await page.getByRole('main').getByRole('link', { name: 'Publishing' }).click();

  await page.getByRole('tab', { name: 'Releases' }).click();
  await page
    .getByRole('row', { name: /^Release 2/ })
    .getByRole('button', { name: 'Roll back' })
    .click();
  await confirm(page, 'Roll back to this');
  await expect(page.getByRole('table', { name: 'Changes' }).getByText('removed')).toHaveCount(3);
  await served(page, `${previewUrl}en/pumps/`).toContain('<h1>Heat pumps');
  await served(page, `${await page.getByRole('link', { name: 'Preview' }).getAttribute('href')}en/pumps/`).toContain(
    'Page not found',
  );
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Release now' }).click();
  await served(page, `${previewUrl}en/pumps/`).toContain('Page not found');

  await page.getByRole('tab', { name: 'Waves' }).click();
  await page.getByLabel(/^Wave of/).selectOption('5');
  await page.getByLabel('Wave 5', { exact: true }).fill('2099-03-01');
  await page.getByRole('button', { name: 'Save days' }).click();
  await expect(page.getByText('The first days are saved.')).toBeVisible();
  await approve({ masterId: later, language: 'en', title: 'Later', body: 'Soon.' });
  await page.getByRole('tab', { name: 'Calendar' }).click();
  await expect(page.getByRole('heading', { name: 'Goes live on Mar 1' })).toBeVisible();
  await expect(page.getByText('4 went live')).toBeVisible();
});

test('an editor gives an article a cover, and the site a name, words and an imprint', async ({ page, forge }) => {
  const { projectId, path, previewUrl, stoves } = await seedSite(forge, 'Styled homes');
  await page.goto(`${path}/images`);
  const buffer = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200"><circle r="90"/></svg>');
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Upload images' }).click();
  await (await chooser).setFiles({ name: 'Stove.svg', mimeType: 'image/svg+xml', buffer });
  await page.getByRole('button', { name: /^stove-/ }).click();
  await expect(page.getByRole('dialog').locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  await page.getByRole('button', { name: `Use as the cover of Article ${stoves}` }).click();
  await page.getByLabel('English').fill('A black stove');
  const [image] = await forge.api.images.list.query({ projectId });
  await forge.api.images.describe.mutate({ projectId, name: image!.name, alts: { el: 'Μια σόμπα' } });
  await expect(page.getByLabel('Greek')).toHaveValue('Μια σόμπα');
  await press(page, 'Save alt text');
  const article = served(page, `${previewUrl}en/stoves-img-src-x/`);
  await article.toContain('alt="A black stove" width="300" height="200"');
  expect((await forge.api.images.list.query({ projectId }))[0]!.alts).toEqual({ en: 'A black stove', el: 'Μια σόμπα' });
  await press(page, 'Delete the image');
  await press(page, 'Delete');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('so it is kept');

  await page.goto(`${path}/settings/site?tab=appearance`);
  await expectAccessible(page);
  await awake(page.getByLabel('Name', { exact: true }));
  await page.getByLabel('Name', { exact: true }).fill('The Hearth');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('tab', { name: 'Words' }).click();
  await page.getByLabel('Read next').fill('More to read');
  await page.getByLabel('Language', { exact: true }).selectOption('el');
  await expect(page.getByLabel('Read next')).toBeEmpty();
  await page.getByLabel('Language', { exact: true }).selectOption('en');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('tab', { name: 'Address and pace' }).click();
  await page.getByRole('textbox', { name: 'Address' }).fill('example.org/hearth');
  await forge.api.site.save.mutate({ projectId, dailyCap: 77 });
  await press(page, 'Save');
  await expect(page.getByRole('textbox', { name: 'Address' })).toHaveValue('https://example.org/hearth/');
  await expect(page.getByLabel('Daily cap')).toHaveValue('77');
  await page.getByRole('tab', { name: 'Plain pages' }).click();
  await page.getByRole('button', { name: 'Add a page' }).click();
  await page.getByLabel('Title').fill('Imprint');
  await page.getByRole('button', { name: 'Save page' }).click();
  await article.toMatch(/The Hearth[^]*https:\/\/example.org\/hearth\/[^]*More to read[^]*info\/imprint/);
});
