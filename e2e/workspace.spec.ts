import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { POLICY } from '@/domain/actor';
import { saveEdits } from '@/server/content/save-edits';
import { documentOf } from '@/server/content/stored-document';
import { transact } from '@/server/database/unit-of-work';
import { importFolder } from '@/server/import/import-folder';
import { readContentFolder } from '@/server/import/read-content-folder';
import { createProject } from '@/server/projects/create-project';
import type { Runtime } from '@/server/runtime';
import { projectProgress } from '@/server/work/project-progress';
import { FIVE, GERMAN, markdownFile } from '@tests/content/article';
import { confirm } from './support/steps';
import { expect, expectAccessible, test } from './support/test';

/** A project with one published article. */
async function publish(forge: { runtime: Runtime; folder(): string }, languages: string[], files = {}) {
  const { db } = forge.runtime;
  const { id: projectId, slug } = await createProject(db, POLICY, {
    topic: 'Warm houses',
    languages,
    usesDemoModel: true,
    unattended: true,
  });
  const folder = forge.folder();
  for (const [name, text] of Object.entries({ 'warm.en.md': markdownFile(FIVE.slice(0, 3)), ...files }))
    writeFileSync(join(folder, name), text);
  const content = readContentFolder(folder, { sourceLanguage: 'en', languages });
  await transact(db, POLICY, (unit) => importFolder(unit, projectId, content));
  const settle = () =>
    expect.poll(async () => (await projectProgress(db, projectId)).activeJobs, { intervals: [50] }).toBe(0);
  await settle();
  const pageOf = (language: string) =>
    db.page.findFirstOrThrow({ where: { projectId, language }, include: { head: true } });

  /** An edit by someone in another browser. */
  async function editElsewhere(language: string, position: number, text: string) {
    const { id, head } = await pageOf(language);
    const texts = { [documentOf(head!).blocks[position]!.id]: text };
    await transact(db, { kind: 'person', id: 'other', name: 'Translator' }, (unit) =>
      saveEdits(unit, { projectId, pageId: id, revisionId: head!.id, texts }),
    );
    await settle();
  }
  const addressOf = async (language: string) => `/p/${slug}/review/${(await pageOf(language)).id}`;
  return { path: `/p/${slug}`, settle, pageOf, addressOf, editElsewhere };
}

const current = (page: Page) => page.locator('li[aria-current=true]');
const status = (page: Page) => page.getByRole('status', { name: 'Status' });

async function strike(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Moves from the title to the first paragraph, and types over it. */
async function retypeFirstParagraph(page: Page, text: string) {
  await expect(current(page)).toBeFocused();
  await strike(page, 'j', 'j', 'e', 'ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

test('edit German, change the English, resolve the conflict and see it published, by keyboard alone', async ({
  page,
  forge,
}) => {
  const { addressOf, settle } = await publish(forge, ['en', 'de', 'fr']);
  await page.goto(await addressOf('de'));
  await expect(status(page)).toContainText(/Approved\s*by policy/);
  await retypeFirstParagraph(page, GERMAN[0]!);
  await strike(page, 'ControlOrMeta+Shift+Enter');
  await expect(page.getByText('Approved.')).toBeVisible();

  await strike(page, 's');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Keeping a house warm');
  await retypeFirstParagraph(page, FIVE[0]!.replace('small', 'large'));
  await strike(page, 'Escape', 'a');
  const estimate = page.getByRole('dialog');
  await expect(estimate).toContainText('warms a large house');
  await expect(estimate).toContainText('2 blocks for the modelGerman, French');
  await expect(estimate).toContainText('1 conflict with people’s edits, which are keptGerman');
  await strike(page, 'Enter');
  await expect(estimate).toBeHidden();

  await strike(page, 'q');
  await expect(page.getByRole('row', { name: /German.*Conflict/ })).toBeVisible();
  await settle();
  await strike(page, 'j', 'Enter');
  const conflict = page.getByRole('region', { name: 'Conflict' });
  await expect(conflict.locator('del')).toHaveText('small');
  await expect(conflict.locator('ins')).toHaveText('large');
  await expect(conflict).toContainText(`Current · Editor, just now${GERMAN[0]}`);
  await expect(conflict).toContainText('Proposal · The model, just now');
  await expectAccessible(page);

  const merged = GERMAN[0]!.replace('kleines', 'großes');
  await strike(page, '3', 'ControlOrMeta+a');
  await page.keyboard.insertText(merged);
  await strike(page, 'ControlOrMeta+Enter');
  await expect(conflict).toBeHidden();
  await expect(page.getByRole('button', { name: 'Approve', exact: true })).toBeEnabled();
  await strike(page, 'a');
  await expect(status(page)).toContainText('Approved');

  await settle();
  await strike(page, 'i');
  await expect(page.getByRole('dialog')).toContainText('Approved by Editor');
  const published = page.getByRole('link', { name: /^Release/ });
  await strike(page, 'Tab');
  await expect(published).toBeFocused();
  const [site] = await Promise.all([page.waitForEvent('popup'), strike(page, 'Enter')]);
  await expect(site.getByText(merged)).toBeVisible();
});

test('typing survives a lost connection and a reload, and another person’s save never replaces it', async ({
  page,
  context,
  forge,
}) => {
  const { addressOf, editElsewhere } = await publish(forge, ['en', 'de']);
  await page.goto(await addressOf('de'));
  await retypeFirstParagraph(page, GERMAN[0]!);
  await context.setOffline(true);
  await strike(page, 'ControlOrMeta+Enter');
  await expect(page.getByText('Forge does not answer')).toBeVisible();
  await context.setOffline(false);

  await editElsewhere('de', 2, GERMAN[1]!);
  await page.reload();
  await expect(page.getByText('There is a newer version, by Translator. Saving merges')).toBeVisible();
  await expect(page.getByText(GERMAN[0]!)).toBeVisible();
  await strike(page, 'a');
  const conflict = page.getByRole('region', { name: 'Conflict' });
  await expect(conflict).toContainText(`Translator, just now${GERMAN[1]}`);
  await expect(conflict).toContainText(`Editor, just now${GERMAN[0]}`);
  await strike(page, 'f', '2');
  await expect(conflict).toBeHidden();

  await editElsewhere('de', 4, GERMAN[2]!);
  await expect(page.getByRole('button', { name: 'Show it' })).toBeVisible();
  await expect(page.getByText(GERMAN[2]!)).toBeHidden();
  await strike(page, 'a');
  await expect(page.getByText(/The text has changed since it was shown|not approved/)).toBeVisible();
  await strike(page, 'u');
  await expect(page.getByText(GERMAN[2]!)).toBeVisible();

  await strike(page, 'h');
  await expect(page.getByRole('radio', { checked: true })).toBeFocused();
  await page.getByText('2. Edited').click();
  await expect(page.getByRole('list', { name: 'Differences' })).toContainText('Holzofen');
  await page.getByRole('button', { name: 'Restore this version' }).click();
  await expect(page.getByRole('button', { name: 'Restore', exact: true })).toBeEnabled();
  await page.getByRole('button', { name: 'Cancel' }).click();
  // Each dialog asks for its own estimate.
  await Promise.all([
    page.waitForRequest(/previewRestore/),
    page.getByRole('button', { name: 'Restore this version' }).click(),
  ]);
  await confirm(page, 'Restore');
  await expect(page.getByText(GERMAN[1]!)).toBeVisible();
});

test('the queue is worked through with comments, regeneration and rejection, right to left too', async ({
  page,
  forge,
}) => {
  const { path, pageOf, editElsewhere } = await publish(forge, ['en', 'de', 'ar']);
  await editElsewhere('ar', 0, 'تدفئة البيت في الشتاء');
  await editElsewhere('de', 2, GERMAN[0]!);
  await page.goto(`${path}/review?language=ar`);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'تدفئة البيت في الشتاء' }).click();
  await expect(current(page)).toBeFocused();
  await strike(page, 'e');
  await expect(page.getByRole('textbox')).toHaveCSS('direction', 'rtl');
  await strike(page, 'Escape', 'j', 'j', 'c');
  await page.keyboard.insertText('Too formal?');
  await page.reload();
  await expect(current(page)).toBeFocused();
  await strike(page, 'j', 'j', 'c');
  await strike(page, 'ControlOrMeta+Enter');
  await expect(current(page)).toContainText('Editor: Too formal?');

  await strike(page, 'r');
  await page.keyboard.insertText('Shorter.');
  await confirm(page, 'Regenerate');
  await page.getByRole('button', { name: 'Show it' }).click();
  await expect(status(page)).toContainText('In review');
  await strike(page, 'x');
  await page.keyboard.insertText('The title is wrong.');
  await expectAccessible(page);
  await strike(page, 'Enter');
  await expect(page.getByText('Rejected by Editor: The title is wrong.')).toBeVisible();

  await page.goto(`${path}/review`);
  await page.getByRole('checkbox', { name: 'Select all' }).click();
  await strike(page, 'a');
  await expect(page.getByText('Nothing waits for review')).toBeVisible();
  expect((await pageOf('de')).status).toBe('approved');
});

test('source blocks are split and moved, and the next text opens without a request', async ({
  page,
  context,
  forge,
}) => {
  const { addressOf, editElsewhere } = await publish(forge, ['en', 'de']);
  await editElsewhere('de', 0, 'Ein Haus warm halten');
  const preloaded = page.waitForResponse(
    async (response) =>
      response.url().includes('review.workspace') && (await response.text()).includes('Ein Haus warm halten'),
  );
  await page.goto(await addressOf('en'));
  await expect(current(page)).toBeFocused();
  await strike(page, 'j', 'j', 'Shift+J');
  await expect(status(page)).toContainText('Unsaved');
  await strike(page, 'Shift+K', 'g');
  await expect(status(page)).not.toContainText('Unsaved');
  await retypeFirstParagraph(page, `## Pumps\n\n${FIVE[0]}`);
  await expect(page.getByRole('figure', { name: 'Preview' }).getByRole('heading')).toHaveText('Pumps');
  await strike(page, 'Escape', 'Shift+J', 'ControlOrMeta+Enter');
  await expect(status(page)).toContainText('In review');
  await expect(page.getByRole('list', { name: 'Blocks' }).getByRole('listitem')).toContainText([
    'Keeping',
    'What each',
    FIVE[1]!,
    'Pumps',
    FIVE[0]!,
    FIVE[2]!,
  ]);

  await preloaded;
  await context.setOffline(true);
  await strike(page, 'n');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ein Haus warm halten');
});

test('approving opens the next text before the server answers, and a refusal stays on screen', async ({
  page,
  forge,
}) => {
  const { addressOf, pageOf, editElsewhere } = await publish(forge, ['en', 'de', 'fr']);
  await editElsewhere('de', 0, 'Ein Haus warm halten');
  await editElsewhere('fr', 0, 'Garder une maison chaude');
  let answer = () => {};
  const held = new Promise<void>((resolve) => (answer = resolve));
  await page.route(/review\.approve/, (route) => held.then(() => route.continue()));
  const preloaded = page.waitForResponse(
    async (response) => response.url().includes('review.workspace') && (await response.text()).includes('Garder une'),
  );
  await page.goto(await addressOf('de'));
  await preloaded;
  await strike(page, 'a');
  const heading = page.getByRole('heading', { level: 1 });
  await expect(heading).toHaveText('Garder une maison chaude');
  await strike(page, 'a');
  await editElsewhere('de', 2, GERMAN[0]!);
  answer();
  await expect(page.getByText('“Ein Haus warm halten” was not approved.')).toBeVisible();
  expect([(await pageOf('de')).status, (await pageOf('fr')).status]).toEqual(['in_review', 'in_review']);

  await page.getByRole('button', { name: 'Open it' }).click();
  await expect(page.getByText(GERMAN[0]!)).toBeVisible();
  await page.getByRole('button', { name: 'Approve', exact: true }).click();
  await expect(heading).toHaveText('Garder une maison chaude');
  await expect.poll(async () => (await pageOf('de')).status).toBe('approved');
});

test('a long text keeps few rows on the page, and the keyboard reaches all of them', async ({ page, forge }) => {
  const steps = Array.from({ length: 400 }, (_, at) => `Step ${at + 1} warms the house.`);
  const { addressOf, editElsewhere } = await publish(forge, ['en'], { 'warm.en.md': markdownFile(steps) });
  await page.goto(await addressOf('en'));
  await expect(current(page)).toBeFocused();
  await strike(page, 'Shift+G', 'k');
  await expect(current(page)).toContainText('Step 399 ');
  await expect(current(page)).toBeInViewport();
  expect(await page.getByRole('list', { name: 'Blocks' }).getByRole('listitem').count()).toBeLessThan(50);
  await strike(page, '/');
  await page.keyboard.insertText('step 222 ');
  await strike(page, 'Enter', 'e');
  await page.mouse.wheel(0, -100_000);
  await expect(page.getByText('Step 1 warms')).toBeVisible();
  await page.keyboard.insertText(' Twice.');
  await expect(page.getByRole('textbox')).toHaveValue('Step 222 warms the house. Twice.');
  await editElsewhere('en', 0, 'Many steps');
  await expect(page.getByText('There is a newer version')).toBeVisible();
});

test('a market is added, a word replaced everywhere and a market skipped', async ({ page, forge }) => {
  const { path } = await publish(forge, ['en', 'de'], {
    'warm.de.md': markdownFile(GERMAN.slice(0, 2), 'Ein Haus warm halten'),
  });
  await page.goto(`${path}/settings/languages`);
  await page.getByRole('button', { name: 'Add a language' }).click();
  await page.getByLabel('Language code').fill('pl');
  await page.getByLabel('City').fill('Kraków');
  await page.getByRole('button', { name: 'Continue' }).click();
  await confirm(page, 'Add');
  await expect(page.getByRole('row', { name: /Polish.*PLN.*Kraków/ })).toBeVisible();

  await page.goto(`${path}/changes?term=heat+pump&languages=de`);
  await expect(page.getByRole('heading', { name: '1 text by people' })).toBeVisible();
  await page.getByRole('tab', { name: 'Search and replace' }).click();
  await page.getByLabel('Find', { exact: true }).fill('small house');
  await page.getByLabel('Replace with').fill('cottage');
  await strike(page, 'Enter');
  await expect(page.getByText('2 replacements in 1 page')).toBeVisible();
  await page.getByRole('button', { name: 'Replace', exact: true }).click();
  await page.getByRole('button', { name: 'Approve 1 page' }).click();
  await confirm(page, 'Approve');

  await page.goto(`${path}/articles`);
  await page.getByRole('button', { name: /^Markets of/ }).click();
  await page.getByRole('button', { name: 'Skip Polish' }).click();
  await page.getByRole('button', { name: 'Skip', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Take up Polish' })).toBeVisible();
  await strike(page, 'Escape');
  await expect(page.getByRole('link', { name: 'Polish: Skipped', exact: true })).toBeVisible();

  await page.getByRole('link', { name: 'German: Stale' }).click();
  await expect(page.locator('ins').first()).toHaveText('cottage');
  await page.getByRole('button', { name: 'Keep it as it is' }).click();
  await expect(status(page)).toContainText('Approved');
});
