import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { PACKAGE_ROOT } from '@cli/package-root';
import { awake } from './support/steps';
import { expect, expectAccessible, test } from './support/test';

/** Such as `/p/[project]/plan`. */
const ROUTES = readdirSync(join(PACKAGE_ROOT, 'src/app'), { recursive: true, encoding: 'utf8' })
  .filter((file) => /(^|\/)page\.tsx$/.test(file))
  .map((file) => `/${file}`.replace(/\/\(.*?\)|\/page\.tsx$/g, '') || '/');

const LAPTOP = { width: 1280, height: 800 };
const PHONE = { width: 390, height: 780 };
/** The rules whose outcome the theme or the width can change. */
const RULES_OF_LOOKS = [
  'color-contrast',
  'link-in-text-block',
  'scrollable-region-focusable',
  'button-name',
  'link-name',
];

async function check(page: Page, address: string) {
  await page.setViewportSize(LAPTOP);
  await page.emulateMedia({ colorScheme: 'light' });
  expect((await page.goto(address))!.status()).toBe(200);
  await awake(page.locator('h1'));
  await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  await expectAccessible(page);

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.waitForFunction(() => document.documentElement.classList.contains('dark'));
  await expectAccessible(page, RULES_OF_LOOKS);
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
}

test('every screen passes axe in light and dark, fits a phone and logs no error', async ({ page, forge }) => {
  test.slow();
  const project = 'every-screen';
  const wanted = ['--topic', 'Garden ponds', '--articles', '1', '--languages', 'en,de', '--project', project];
  expect(await forge.run(['run', '--demo', ...wanted, '--out', forge.folder()])).toMatchObject({ code: 0 });
  const { db } = forge.runtime;
  const { id: projectId } = await db.project.findFirstOrThrow({ where: { slug: project } });
  const { id: pageId } = await db.page.findFirstOrThrow({ where: { projectId, language: 'de' } });
  const parameters: Record<string, string | number> = { project, pageId };
  const logged: string[] = [];
  page.on('console', (message) => {
    if (['error', 'warning'].includes(message.type())) logged.push(`${page.url()}: ${message.text()}`);
  });

  expect(ROUTES).toContain('/p/[project]');
  for (const route of ROUTES) {
    const address = route.replace(/\[(\w+)\]/g, (_, name: string) => String(parameters[name]));
    await test.step(route, () => check(page, address));
  }
  await page.goto('about:blank');
  await page.context().clearCookies();
  await test.step('/sign-in, signed out', () => check(page, '/sign-in'));
  expect(logged).toEqual([]);
});
