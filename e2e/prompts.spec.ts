import { createProject } from '@/server/projects/create-project';
import { awake } from './support/steps';
import { expect, test } from './support/test';

test('an editor changes a prompt, sees the request, bans a phrase and chooses a template', async ({ page, forge }) => {
  const { db } = forge.runtime;
  const project = await createProject(db, forge.actor, { topic: 'Prompted gardens', usesDemoModel: true });
  let parentId: number | undefined;
  for (const [at, name] of ['Vegetables', 'Tomatoes', 'Blight'].entries()) {
    parentId = (await db.category.create({ data: { projectId: project.id, level: at + 1, parentId, name } })).id;
  }
  await page.goto(`/p/${project.slug}/settings/prompts`);
  const prompt = page.getByLabel('Drafts prompt');
  const system = page.getByRole('region', { name: 'System message' });
  await expect(system).toContainText('Topic: Prompted gardens');
  await awake(prompt);

  await prompt.fill('Write for allotment holders.');
  await expect(system).toContainText('Write for allotment holders.');
  await page.getByRole('tab', { name: 'Transcreation' }).click();
  await expect(page.getByRole('region', { name: 'User message' })).toContainText('de (German)');
  await page.reload();
  await page.getByRole('tab', { name: 'Drafts unsaved' }).click();
  await page.getByRole('button', { name: 'Save as version 1' }).click();
  await expect(page.getByRole('row', { name: /^1 Editor/ })).toContainText('In use');

  await page.getByRole('button', { name: 'Restore the default prompt' }).click();
  await expect(prompt).toHaveValue(/Answer first/);
  await page.getByRole('button', { name: 'Open version 1 in the editor' }).click();
  await expect(prompt).toHaveValue('Write for allotment holders.');

  await page.getByRole('textbox', { name: 'Banned phrases' }).fill('green fingers');
  await page.getByRole('button', { name: 'Save phrases' }).click();
  await expect(system).toContainText('Never write: green fingers.');

  await page.getByLabel('Template for Blight').selectOption('D');
  await expect(page.getByText('The template is saved.')).toBeVisible();
  expect(await forge.api.writing.categoryTemplates.query({ projectId: project.id })).toMatchObject([{ chosen: 'D' }]);
  await forge.api.writing.chooseTemplate.mutate({ projectId: project.id, categoryId: parentId!, template: 'B' });
  await expect(page.getByLabel('Template for Blight')).toHaveValue('B');
});
