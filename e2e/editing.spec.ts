import type { Page } from '@playwright/test';
import { transact } from '@/server/database/unit-of-work';
import { createProject } from '@/server/projects/create-project';
import { addArticles, addCategory, approveTexts } from '@tests/site/seed';
import { confirm, press } from './support/steps';
import { expect, expectAccessible, type Forge, test } from './support/test';

async function plannedProject({ runtime: { db }, actor }: Forge, topic: string) {
  const { id, slug } = await createProject(db, actor, { topic, languages: ['en', 'de'], usesDemoModel: true });
  const add = (name: string, parent?: { id: number; level: number }) =>
    addCategory(db, id, { en: name, de: name }, parent);
  const [stoves, fires] = [await add('Stoves'), await add('Fires')];
  const logs = await add('Logs', await add('Wood', stoves));
  await add('Coal', fires);
  return { id, path: `/p/${slug}`, logs };
}

async function pick(page: Page, text: string, option: string | RegExp) {
  await page.getByRole('combobox', { expanded: true }).fill(text);
  await expect(page.getByRole('option', { name: option, selected: true, disabled: false })).toBeVisible();
  await page.keyboard.press('Enter');
}

test('the palette reaches settings, actions, pages and projects, on a phone too', async ({ page, forge }) => {
  const { id, path, logs } = await plannedProject(forge, 'Palette stoves');
  await plannedProject(forge, 'Quokka care');
  const [masterId] = await addArticles(forge.runtime.db, id, [logs.id]);
  const texts = [
    ['en', 'Drying wood'],
    ['de', 'Brennholz für Öfen trocknen'],
  ];
  await transact(forge.runtime.db, forge.actor, (unit) =>
    approveTexts(
      unit,
      id,
      texts.map(([language, title]) => ({ masterId: masterId!, language: language!, title: title!, body: 'Text.' })),
    ),
  );
  await page.goto(`${path}/glossary`);
  await press(page, 'Search or go to');
  await pick(page, 'daily cap', 'Site address and pace');
  await expect(page.getByRole('tab', { name: 'Address and pace', selected: true })).toBeVisible();

  await page.keyboard.press('ControlOrMeta+k');
  await pick(page, 'add term', 'Add a glossary term');
  await confirm(page, 'Cancel');

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.insertText('wood');
  await expect(page.getByRole('group', { name: 'Categories' })).toContainText('WoodStoves');
  await expectAccessible(page);
  await pick(page, 'ofen brenn', /Brennholz.*German/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Brennholz für Öfen trocknen');

  await page.setViewportSize({ width: 375, height: 700 });
  await press(page, 'Search or go to');
  await pick(page, 'quok', 'Quokka care');
  await expect(page.getByRole('heading', { name: 'Quokka care' })).toBeVisible();
});

test('an editor moves and merges categories, asks for more like one, and handles titles in bulk', async ({
  page,
  forge,
}) => {
  const { path } = await plannedProject(forge, 'Reshaped stoves');
  const choose = async (name: string, item: string) => {
    await press(page, `More for ${name}`);
    await page.getByRole('menuitem', { name: item }).click();
  };
  const level = (number: number) => page.getByRole('region', { name: `Level ${number}` });
  await page.goto(`${path}/plan`);
  await choose('Logs', 'Move to');
  await pick(page, 'coal', 'Coal');
  await confirm(page, 'Move');
  await expect(level(3)).toContainText('No categories yet');
  await choose('Fires', 'Merge into');
  await pick(page, 'sto', 'Stoves');
  await confirm(page, 'Merge');
  await expect(level(1)).toContainText('Merged into Stoves');
  await page.setViewportSize({ width: 390, height: 400 });
  await press(page, 'Coal');
  await expect(level(3)).toBeInViewport();
  await page.setViewportSize({ width: 1280, height: 800 });

  await level(2).getByRole('button', { name: 'Select several' }).click();
  await page.getByLabel('Select Coal').check();
  await expectAccessible(page);
  await press(page, 'More like this');
  await expect(page.getByRole('dialog')).toContainText(/more like “Coal”.*Model calls1/);
  await confirm(page, 'Propose');
  await expect(level(2).getByRole('listitem')).toHaveCount(8);

  await page.getByRole('link', { name: 'Logs' }).click();
  await press(page, 'Paste a list');
  await page.getByRole('textbox').fill('1. How to stack logs\n2. What is kindling?\n\n3. How do I stack a log?');
  await press(page, 'Add 3 titles');
  await expect(page.getByRole('textbox')).toHaveValue('How do I stack a log?');
  await confirm(page, 'Cancel');
  await expect(page.getByRole('row')).toHaveCount(3);
  await page.getByLabel('Select all proposed titles').check();
  await press(page, 'Edit 2');
  await page.getByLabel('Title 2').fill('Birch vs oak');
  await confirm(page, 'Save');
  await expect(page.getByRole('row', { name: /Birch/ })).toContainText('Comparison');

  await page.getByRole('link', { name: 'Plan', exact: true }).click();
  await press(page, 'Approve in bulk');
  await press(page, '6 categories at level 2');
  await expect(page.getByRole('dialog')).toContainText('Model calls12');
  await confirm(page, 'Approve');
  await expect(level(2).getByRole('heading', { name: /\(approved\)/ })).toHaveCount(8);
});
