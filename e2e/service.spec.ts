import { hostname } from 'node:os';
import { createProject } from '@/server/projects/create-project';
import { DEFAULT_CRAWLER } from '@/server/sources/crawler-settings';
import { startSite } from '@tests/sources/mock-site';
import { confirm } from './support/steps';
import { expect, expectAccessible, test } from './support/test';

test('an administrator adds and tests a webhook, and sees the worker and its machine', async ({ page, forge }) => {
  const { db } = forge.runtime;
  const { slug } = await createProject(db, forge.actor, { topic: 'Chat news', languages: ['en'], usesDemoModel: true });
  const chat = await startSite({ '/hook': 'ok' });
  const allowed = { ...DEFAULT_CRAWLER, allowedHosts: [chat.host] };
  await db.crawlerSettings.upsert({ where: { id: 1 }, create: { id: 1, ...allowed }, update: allowed });
  try {
    await page.goto(`/p/${slug}/settings/notifications`);
    await page.getByRole('button', { name: 'Add a webhook' }).click();
    await page.getByLabel('Name').fill('#editorial');
    await page.getByLabel('Address').fill(`${chat.url}/hook`);
    await page.getByLabel('A release went live').uncheck();
    await confirm(page, 'Save webhook');
    await page.getByRole('button', { name: 'Send a test' }).click();
    await expect(page.getByText('Delivered just now: This is a test from Forge.')).toBeVisible();
    await expect(page.getByText('A release went live')).toBeHidden();
    expect(chat.asked('/hook')).toHaveLength(1);
    await expectAccessible(page);
  } finally {
    chat.close();
    await db.crawlerSettings.deleteMany();
  }

  await page.getByRole('link', { name: 'System' }).click();
  await expect(page.getByRole('cell', { name: hostname() })).toBeVisible();
  await page.getByLabel('Period').selectOption('week');
  await expect(page.getByRole('figure', { name: `Use of ${hostname()}` })).toContainText('CPU');
});
