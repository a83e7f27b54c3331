import { createProject } from '@/server/projects/create-project';
import { startMockProvider } from '@tests/support/mock-provider';
import { startDemoModel } from '@worker/demo-model/server';
import { expect, expectAccessible, test } from './support/test';

test('an editor connects a provider, mends its key, chooses models and keeps to a budget', async ({ page, forge }) => {
  const { db } = forge.runtime;
  const demo = await startDemoModel();
  const server = await startMockProvider(async ({ key, text }) =>
    key === 'the-right-key'
      ? { body: await (await fetch(`${demo.url}/chat/completions`, { method: 'POST', body: text })).text() }
      : { status: 401, body: { error: { message: `Incorrect API key: ${key}` } } },
  );
  const project = await createProject(db, forge.actor, {
    topic: 'Rain gardens',
    languages: ['en', 'fr', 'de'],
    usesDemoModel: false,
  });
  const path = `/p/${project.slug}`;
  const dialog = page.getByRole('dialog');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).first().click();

  try {
    await test.step('add a provider, and come back', async () => {
      await page.goto(`${path}/settings/models`);
      await page.getByRole('link', { name: 'Connect a provider' }).click();
      await press('Add a provider');
      await dialog.getByLabel('Service').selectOption('OpenRouter');
      await dialog.getByLabel('Address').fill(server.url);
      await dialog.getByLabel('Model', { exact: true }).fill('large model');
      await dialog.getByLabel('API key').fill('the-wrong-key');
      await press('Save provider');
      await expect(dialog.getByRole('alert')).toContainText('with no spaces');
      await expectAccessible(page);
      await dialog.getByLabel('Model', { exact: true }).fill('large');
      await press('Save provider');
      await press('Set the price of openrouter:large');
      await dialog.getByLabel('Input', { exact: true }).fill('2.5');
      await dialog.getByLabel('Output').fill('10');
      await press('Save price');
      await expect(page.getByRole('row', { name: /openrouter:large/ })).toContainText('$10.00');
      await page.getByRole('link', { name: 'Continue' }).click();
    });

    await test.step('choose models', async () => {
      await page.getByLabel('Drafts').fill('openai:large');
      const choices = { model: null, stages: { qa: 'openrouter:judge' }, languages: {}, fallbacks: [] };
      await forge.api.models.save.mutate({ projectId: project.id, choices, economy: false });
      await page.reload();
      await expect(page.getByLabel('Drafts')).toHaveValue('openai:large');
      await page.getByLabel('Add a language').selectOption('de');
      await page.getByLabel('Model for de', { exact: true }).fill('openrouter:german');
      await press('Add a fallback');
      await page.getByLabel('Fallback 1', { exact: true }).fill('openrouter:small');
      await press('Save models');
      await expect(page.getByText('No provider serves openai:large')).toBeVisible();
      await page.getByLabel('Drafts').fill('');
      await press('Save models');
      await expect(page.getByText('Models saved.')).toBeVisible();
      await page.reload();
      await expect(page.getByLabel('Model for de', { exact: true })).toHaveValue('openrouter:german');
      const { choices: saved } = await forge.api.models.get.query({ projectId: project.id });
      expect(saved.stages).toEqual(choices.stages);
    });

    await test.step('work waits for a budget, and then for a key', async () => {
      await page.goto(`${path}/spending`);
      await press('Change budgets');
      await dialog.getByLabel('Dollars a day').fill('0');
      await press('Save budgets');
      await expect(page.getByText('$0.00 of $0.00')).toBeVisible();
      await db.job.create({
        data: { projectId: project.id, stage: 'category_gen', lane: 'model', payload: { parentId: null } },
      });
      await expect(page.getByText(/daily budget of \$0\.00 has too little left/)).toBeVisible();
      await press('Change budgets');
      await dialog.getByLabel('Dollars a day').fill('2');
      await press('Save budgets');
      await expect(page.getByText('openrouter refused the API key')).toBeVisible();
      await page.getByRole('link', { name: 'Open Providers' }).click();
      await expect(page.getByText('Stopped', { exact: true })).toBeVisible();
      expect(await page.content()).not.toContain('the-wrong-key');
      await expectAccessible(page);
    });

    await test.step('a new key sets it going, and its cost is shown', async () => {
      await press('Edit openrouter');
      await dialog.getByLabel('Remove key 1').check();
      await dialog.getByLabel('Add API keys').fill('the-right-key');
      await press('Save provider');
      await press('Test connection');
      await expect(page.getByText('large answered.')).toBeVisible();
      await page.getByRole('link', { name: 'Continue' }).click();
      await expect(page.getByRole('row', { name: /Categories/ })).toContainText(/\$0\.\d*[1-9]/);
      await page.getByRole('tab', { name: 'By model' }).click();
      await expect(page.getByRole('row', { name: /openrouter:large/ })).toBeVisible();
      await expect(page.getByText('refused the API key')).toBeHidden();
    });
  } finally {
    // Providers are shared with the other specs.
    await db.provider.deleteMany();
    server.close();
    await demo.close();
  }
});
