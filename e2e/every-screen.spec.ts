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

/** How the main dialogs of a screen are opened: by buttons and menu items in turn, or by a key. */
const DIALOGS: Record<string, ((string | RegExp)[] | { key: string })[]> = {
  '/account': [['New token']],
  '/people': [['Invite someone'], [/^More for Editor/, 'Sign-in history']],
  '/providers': [['Add a provider']],
  '/p/[project]': [['Menu'], ['Search or go to']],
  '/p/[project]/articles': [[/^Markets of/]],
  '/p/[project]/glossary': [['Add a term']],

  '/p/[project]/knowledge': [['Add a note'], ['Add a skill']],
  '/p/[project]/plan': [['Approve in bulk'], ['Propose more'], [/^More for/, 'Rename'], [/^More for/, 'Merge into…']],
  '/p/[project]/publishing': [['Release 1']],
  '/p/[project]/review/[pageId]': [
    { key: 'v' },
    { key: 'h' },
    { key: 'i' },
    { key: '?' },
    { key: 'c' },
    { key: 'Shift+R' },
  ],
  '/p/[project]/settings': [['Delete the project']],
  '/p/[project]/settings/languages': [['Edit German']],
  '/p/[project]/settings/notifications': [['Add a webhook']],
  '/p/[project]/sources': [['Add a source'], ['Crawler settings']],
  '/p/[project]/spending': [['Change budgets']],
  '/p/[project]/sync': [['Git repository'], ['WordPress site']],
  '/p/[project]/titles': [['Paste a list'], [/^Approve /], [/^Category:/]],
};

/** On a phone, where the screen's check has left the page. */
async function checkDialog(page: Page, way: (typeof DIALOGS)[string][number]) {
  if ('key' in way) await page.keyboard.press(way.key);
  else
    for (const name of way) {
      const named = { name, exact: true, disabled: false };
      await page.getByRole('menuitem', named).or(page.getByRole('button', named)).first().click();
    }
  const dialog = page.getByRole('dialog');
  await expect(dialog).toBeVisible();
  await expect(dialog.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  await expectAccessible(page);
  expect(await dialog.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await page.keyboard.press('Escape');
  await expect(page.locator('[role=dialog]')).toHaveCount(0);
}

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

test('every screen and main dialog passes axe, fits a phone and logs no error', async ({ page, forge }) => {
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

  expect(ROUTES).toEqual(expect.arrayContaining(Object.keys(DIALOGS)));
  for (const route of ROUTES) {
    const address = route.replace(/\[(\w+)\]/g, (_, name: string) => String(parameters[name]));
    await test.step(route, () => check(page, address));
    for (const [at, way] of (DIALOGS[route] ?? []).entries())
      await test.step(`${route}, dialog ${at + 1}`, () => checkDialog(page, way));
  }
  await page.goto('about:blank');
  await page.context().clearCookies();
  await test.step('/sign-in, signed out', () => check(page, '/sign-in'));
  expect(logged).toEqual([]);
});
