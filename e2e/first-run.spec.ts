import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page, test } from '@playwright/test';
import { launchForge } from '@tests/support/launch-forge';
import { startForge } from './support/forge-process';
import { awake, confirm } from './support/steps';
import { ADMINISTRATOR, expectAccessible } from './support/test';

// One installation's life, from its first start.
test.describe.configure({ mode: 'serial' });

let forge: Awaited<ReturnType<typeof startForge>>;
test.beforeAll(async () => {
  forge = await startForge();
});
test.afterAll(() => forge.stop());

const answers = () =>
  fetch(`${forge.url}/api/health`).then(
    ({ status }) => status,
    () => 'nothing',
  );
const go = (page: Page, screen: string) =>
  page.getByRole('navigation', { name: 'Project' }).getByRole('link', { name: screen }).click();

async function giveCredentials(page: Page, password = ADMINISTRATOR.password) {
  await page.getByLabel('Email').fill(ADMINISTRATOR.email);
  await page.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
}

test('a newcomer goes from the one-time link to a published page in German', async ({ page }) => {
  await page.goto(forge.setupLink!);
  await expectAccessible(page);
  await page.getByLabel('Name').fill(ADMINISTRATOR.name);
  await giveCredentials(page);

  await expect(page.getByRole('heading', { name: 'What is your site about?' })).toBeVisible();
  await awake(page.getByLabel('Topic'));
  await page.getByLabel('Topic').fill('Home heating');
  await page.getByRole('button', { name: 'Try the demo model' }).click();

  for (const level of [1, 2, 3]) {
    await page
      .getByRole('region', { name: `Level ${level}` })
      .getByRole('listitem')
      .first()
      .getByRole('button', { name: /^Approve/ })
      .click();
    await confirm(page, 'Approve');
  }
  await page.getByRole('region', { name: 'Level 3' }).getByRole('link').click();

  await expect(page.getByRole('row')).toHaveCount(41);
  await page.getByRole('button', { name: 'Pilot three articles' }).click();
  await expect(page.getByRole('dialog')).toContainText('Estimated cost');
  await confirm(page, 'Approve');

  await go(page, 'Overview');
  await page.getByRole('link', { name: 'Review 3 texts' }).click();
  await page.getByRole('main').locator('a[href*="/review/"]').first().click();
  await expect(page).toHaveURL(/review\/\d+/);
  await expect(page.getByRole('heading', { level: 1 }).first()).toContainText(/home heating/i);
  const title = (await page.getByRole('heading', { level: 1 }).textContent())!;
  await page.getByRole('button', { name: /^Approve/ }).click();
  await confirm(page, 'Approve');

  await go(page, 'Overview');
  await expect(page.getByText('Live pages').locator('..')).toContainText('24');
  await page.goto((await page.getByRole('link', { name: 'Open the site' }).getAttribute('href'))!);
  await page.getByRole('link', { name: title }).first().click();
  await page.goto((await page.locator('link[hreflang="de"]').getAttribute('href'))!);
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText(title);
  await expect(page.getByRole('article')).toContainText(/\b(und|der|die|das)\b/);
});

test('the link works once, and sign-in leads back to the screen that was asked for, at localhost too', async ({
  page,
}) => {
  await page.goto(forge.setupLink!);
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();

  const jobs = `${forge.url.replace('127.0.0.1', 'localhost')}/p/home-heating/jobs?view=finished`;
  expect(await (await page.request.get(jobs, { maxRedirects: 0 })).text()).not.toContain('Home heating');
  const headers = (await page.goto(jobs))!.headers();
  expect(headers['content-security-policy']).toMatch(/script-src 'self' 'nonce-/);
  expect(headers['x-frame-options']).toBe('DENY');
  await giveCredentials(page, 'not the password');
  await expect(page.getByText('The email address or the password is wrong')).toBeVisible();
  await giveCredentials(page);
  await page.waitForURL(jobs);
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
});

test('the console does not outlive a killed Forge, which starts again and stops cleanly at Ctrl-C', async () => {
  forge.child.kill('SIGKILL');
  await expect.poll(answers).toBe('nothing');

  const { child, output, finished } = launchForge(['start'], forge.variables);
  try {
    await expect.poll(() => output.stdout).toContain('Forge is running');
    expect(await answers()).toBe(200);
  } finally {
    child.kill('SIGINT');
  }
  expect(await finished).toMatchObject({ code: 0, stdout: expect.not.stringContaining('/setup') });
  expect(await answers()).toBe('nothing');
  expect(existsSync(join(forge.variables.FORGE_HOME, 'postgres/postmaster.pid'))).toBe(false);
});
