import { transact } from '@/server/database/unit-of-work';
import { createProject } from '@/server/projects/create-project';
import { addArticles, addCategory, approveTexts } from '@tests/site/seed';
import { awake, confirm } from './support/steps';
import { expect, test } from './support/test';

test('a reviewer is invited, sees only their project, makes a token and resets a password; the project is deleted', async ({
  page,
  forge,
  browser,
}) => {
  const create = (topic: string) =>
    createProject(forge.runtime.db, forge.actor, { topic, languages: ['en', 'de'], usesDemoModel: true });
  const [own, other] = [await create('Team kites'), await create('Team secrets')];
  const email = 'reviewer@example.org';
  await page.goto(`/p/${own.slug}/settings`);
  await page.getByRole('link', { name: 'People' }).click();
  await page.getByRole('button', { name: 'Invite someone' }).click();
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Role', { exact: true }).selectOption('reviewer');
  await page.getByRole('checkbox', { name: 'German' }).check();
  await page.getByRole('button', { name: 'Invite', exact: true }).click();
  const link = await page.getByRole('textbox', { name: 'Invitation link' }).inputValue();
  await confirm(page, 'Done');

  const visit = await browser.newContext({ storageState: { cookies: [], origins: [] }, baseURL: forge.url });
  const guest = await visit.newPage();
  await guest.goto(link, { waitUntil: 'load' });
  await guest.getByLabel('Name').fill('Reviewer');
  await guest.getByLabel('Password').fill('a reviewer’s password');
  await guest.getByRole('button', { name: 'Create the account' }).click();
  await expect(guest.getByRole('heading', { name: 'Team kites' })).toBeVisible();
  await expect(guest.getByRole('link', { name: 'Review', exact: true })).toBeVisible();
  await expect(guest.getByRole('navigation', { name: 'Project' })).not.toContainText('Settings');
  for (const path of [`/p/${other.slug}`, `/reader/${other.slug}`, '/people', '/providers', '/new']) {
    expect([path, (await guest.request.get(path)).status()]).toEqual([path, 404]);
  }

  const { db } = forge.runtime;
  await addCategory(db, own.id, { en: 'Lines', de: 'Leinen' });
  const [masterId] = await addArticles(db, own.id, [null]);
  const texts = ['en', 'de'].map((language) => ({
    masterId: masterId!,
    language,
    title: `Kites ${language}`,
    body: 'Text.',
  }));
  await transact(db, forge.actor, (unit) => approveTexts(unit, own.id, texts));
  const buttons = guest.getByRole('main').getByRole('button');
  await guest.goto(`/p/${own.slug}/plan`);
  await expect(buttons).toHaveText(['Lines']);
  await guest.getByRole('link', { name: 'Glossary' }).click();
  await expect(buttons).toHaveText(['Export CSV']);
  await guest.keyboard.press('ControlOrMeta+k');
  await expect(guest.getByRole('group', { name: 'Actions' }).getByRole('option')).toHaveText([
    /^Review/,
    /^Switch/,
    /^Sign out/,
  ]);
  await guest.keyboard.insertText('kites en');
  await guest.getByRole('option', { name: 'Kites en English' }).click();
  await expect(guest.getByText('Read only')).toBeVisible();
  // Shortcuts rest until the palette has gone, and the screen listens only once it has been painted.
  await expect(guest.locator('[role=dialog]')).toHaveCount(0);
  await guest.evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestIdleCallback(painted))));
  await guest.keyboard.press('e');
  await expect(buttons.or(guest.getByRole('textbox')).filter({ hasText: /Approve|Reject|Kites/ })).toHaveCount(0);
  await guest.keyboard.press(']');
  await expect(guest.getByRole('button', { name: 'Edit the block' })).toBeVisible();
  await guest.goto(`/p/${own.slug}/settings/languages`);
  await expect(guest.getByText('Your role cannot open Languages')).toBeVisible();

  await guest.getByRole('link', { name: 'your account' }).click();
  await expect(guest.getByRole('link', { name: 'Back' })).toHaveAttribute('href', `/p/${own.slug}/settings/languages`);
  await guest.getByRole('button', { name: 'New token' }).click();
  await guest.getByLabel('Name').fill('Script');
  await guest.getByRole('button', { name: 'Make the token' }).click();
  const token = await guest.getByRole('textbox', { name: 'API token' }).inputValue();
  const listed = await fetch(`${forge.url}/api/trpc/projects.list`, { headers: { authorization: `Bearer ${token}` } });
  expect(await listed.json()).toMatchObject({ result: { data: { json: [{ name: 'Team kites' }] } } });

  await guest.goto((await forge.run(['reset-password', email])).stdout.trim());
  await guest.getByLabel('New password').fill('another long password');
  await guest.getByRole('button', { name: 'Set the password' }).click();
  await expect(guest.getByRole('heading', { name: 'Team kites' })).toBeVisible();
  await expect(page.getByText('Reviewer of German in Team kites')).toBeVisible();

  await forge.api.people.grant.mutate({ email, role: 'editor', projectId: own.id, languages: [] });
  await forge.api.images.saveKey.mutate({ projectId: own.id, service: 'pexels', key: 'a-key' });
  await guest.goto(`/p/${own.slug}/images?tab=pexels`);
  await expect(buttons).toHaveText(['Upload images', 'Search Pexels']);

  // What one person left unsaved in a tab is not shown to the next.
  await guest.goto(`/p/${own.slug}/settings`);
  await awake(guest.getByLabel('Brief'));
  await guest.getByLabel('Brief').fill('Half a thought');
  await guest.reload();
  await expect(guest.getByLabel('Brief')).toHaveValue('Half a thought');
  const cookies = await visit.cookies();
  await visit.addCookies(await page.context().cookies());
  await guest.reload();
  await awake(guest.getByLabel('Brief'));
  await expect(guest.getByLabel('Brief')).toHaveValue('');
  await visit.addCookies(cookies);

  await page.getByRole('button', { name: 'Search or go to' }).click();
  await page.keyboard.insertText('archive or delete');
  await page.getByRole('option', { name: 'Archive or delete the project' }).click();
  await expect(page).toHaveURL(`/p/${own.slug}/settings`);
  await page.getByRole('button', { name: 'Archive the project' }).click();
  await expect(page.getByText('This project is archived')).toBeVisible();
  for (const screen of ['Languages', 'Prompts', 'Site', 'Notifications', 'General']) {
    await page.getByRole('navigation', { name: 'Project' }).getByRole('link', { name: screen }).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(screen);
    await expect(page.getByRole('main').getByRole('button', { disabled: false })).toHaveText(
      screen === 'General' ? ['Restore the project', 'Delete the project'] : [],
    );
  }
  await page.getByRole('button', { name: 'Delete the project' }).click();
  await page.getByLabel('to confirm').fill(own.slug);
  await confirm(page, 'Delete for good');
  await guest.goto('/');
  await expect(guest.getByText('You are in no project')).toBeVisible();
  await visit.close();
});
