import { createProject } from '@/server/projects/create-project';
import { articlePage, listPage, startSite } from '@tests/sources/mock-site';
import { awake, press } from './support/steps';
import { expect, expectAccessible, test } from './support/test';

test('a source is previewed, crawled, searched, read on a phone and accepted as knowledge', async ({ page, forge }) => {
  const { db } = forge.runtime;
  const project = await createProject(db, forge.actor, {
    topic: 'Valley life',
    languages: ['en'],
    usesDemoModel: true,
  });
  const topic = await db.category.create({
    data: { projectId: project.id, level: 1, name: 'Mills', pillarQuality: 'hitl_approved' },
  });
  const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
  const site = await startSite({
    '/': listPage(['/mill', '/bridge']),
    '/mill': articlePage('The water mill grinds again', undefined, yesterday),
    '/bridge': articlePage('A &lt;new&gt; bridge over the river', undefined, yesterday),
  });
  const click = (name: string | RegExp) => page.getByRole('button', { name }).click();
  const dialog = page.getByRole('dialog');
  const documents = page.getByRole('list', { name: 'Documents', exact: true }).getByRole('listitem');

  async function lookAtSite() {
    await click('Add a source');
    await page.getByLabel('Address', { exact: true }).fill(site.url);
    await click('Look at it');
  }

  try {
    await page.goto(`/p/${project.slug}/sources`);
    await lookAtSite();
    await expect(dialog).toContainText('is a private address');
    await page.keyboard.press('Escape');
    await click('Crawler settings');
    await page.getByLabel('Allowed private hosts').fill(site.host);
    await click('Save');
    await expect(dialog).toBeHidden();

    await lookAtSite();
    await expect(page.getByRole('list', { name: 'Preview' })).toContainText('A <new> bridge over the river');
    expect(await db.source.count({ where: { projectId: project.id } })).toBe(0);
    await page.getByLabel('Name', { exact: true }).fill('Valley News');
    await page.getByText('How it is read', { exact: true }).click();
    await page.getByLabel('Seconds between requests').fill('0');
    await expectAccessible(page);
    await click('Save and crawl');
    await expect(page.getByText('2 new')).toBeVisible();

    await db.source.updateMany({ where: { projectId: project.id }, data: { intervalMinutes: 45 } });
    await page.reload();
    await awake(page.getByRole('button', { name: 'Crawl now' }));
    await click('More for Valley News');
    await page.getByRole('menuitem', { name: 'Edit' }).click();
    await page.getByText('How it is read', { exact: true }).click();
    await page.getByLabel('Body selector').fill('.missing');
    await click('Preview');
    await expect(dialog).toContainText('Nothing on the page matches “.missing”');
    await page.getByLabel('Body selector').fill('.story');
    await click('Save');
    await click('More for Valley News');
    await page.getByRole('menuitem', { name: 'Crawl a part' }).click();
    await page.getByLabel('Last listing page').fill('1');
    await click(/^Crawl$/);
    await expect(page.getByText('Nothing new')).toBeVisible();
    expect(await db.source.findFirst({ where: { projectId: project.id } })).toMatchObject({ intervalMinutes: 45 });
    await page.getByRole('link', { name: '2', exact: true }).click();
  } finally {
    site.close();
  }

  await expect(documents).toHaveCount(2);
  await page.getByRole('searchbox').fill('grinding');
  await expect(documents).toHaveText([/The water mill.*Mills/]);
  await page.getByRole('tab', { name: 'Reports' }).click();
  await expect(page.getByText('2 · 100%')).toBeVisible();

  await page.setViewportSize({ width: 390, height: 780 });
  await page.getByRole('link', { name: 'Open the reader' }).click();
  await click('Following');
  await page.getByRole('switch', { name: 'Follow Mills' }).click();
  await click('Feed (1)');
  await click('The water mill grinds again');
  await click('Bookmark');
  await page.getByLabel('Your comment').fill('Worth citing.');
  await click(/^Comment$/);
  await click('Accept as knowledge');
  await expect(page.getByRole('button', { name: 'Accepted as knowledge' })).toBeVisible();
  await expect(page.getByRole('article')).toContainText(/Editor.*Worth citing\./);
  await expect(page.getByRole('button', { name: 'Feed', exact: true })).toBeVisible();
  await expectAccessible(page);
  await click('Saved');
  await expect(documents).toHaveText([/The water mill.*Accepted/]);
  expect(await db.knowledgeAsset.findMany({ where: { projectId: project.id } })).toMatchObject([
    { categoryId: topic.id, acceptedBy: 'Editor' },
  ]);

  const manifest = await (
    await page.request.get((await page.locator('link[rel=manifest]').getAttribute('href'))!)
  ).json();
  expect(manifest).toMatchObject({ display: 'standalone', start_url: '/reader' });
  await expect(await page.request.get(manifest.icons[0].src)).toBeOK();
});

test('a collector sends documents with its token, and a topic rule sorts them', async ({ page, forge, request }) => {
  const { db } = forge.runtime;
  const project = await createProject(db, forge.actor, { topic: 'Wire desk', languages: ['en'], usesDemoModel: true });
  await db.category.create({
    data: { projectId: project.id, level: 1, name: 'Transport', pillarQuality: 'hitl_approved' },
  });

  await page.goto(`/p/${project.slug}/sources`);
  await press(page, 'Add a collector');
  await page.getByLabel('Name', { exact: true }).fill('Wire');
  await press(page, 'Save');
  await press(page, 'Token');
  await press(page, 'Make a token');
  const headers = { authorization: `Bearer ${await page.getByLabel('New token').inputValue()}` };
  const data = { url: 'https://wire.example/1', title: 'Night trains return', text: 'From May.' };
  const send = async () => (await request.post('/api/library/documents', { headers, data })).status();
  expect(await send()).toBe(200);
  await press(page, 'Revoke the token');
  await expect(page.getByText('Has no token')).toBeVisible();
  expect(await send()).toBe(401);

  await page.goto(`/p/${project.slug}/library?tab=topics`);
  await press(page, 'Edit the terms of Transport');
  await page.getByLabel('Terms', { exact: true }).fill('night train: 3\nferry');
  await press(page, 'Save');
  await page.getByRole('tab', { name: 'Documents' }).click();
  await expect(page.getByRole('list', { name: 'Documents', exact: true })).toContainText('Transport');
  await press(page, 'Night trains return');
  await expect(page.getByRole('dialog')).toContainText('From May.');
});
