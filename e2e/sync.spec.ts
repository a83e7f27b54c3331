import { POLICY } from '@/domain/actor';
import { createProject } from '@/server/projects/create-project';
import { startBucket } from '@tests/sync/fake-services';
import { makeRepository, pushRequest } from '@tests/sync/repository';
import { press } from './support/steps';
import { expect, expectAccessible, test } from './support/test';

const ENGLISH = { name: 'Workspace', open: 'Open the workspace', leave: 'Leave the workspace, {{name}}' };
const FRENCH = { name: 'Espace', open: 'Ouvrir l’espace', leave: 'Quitter l’espace, {{name}}' };

test('an editor connects a repository and a bucket, and watches a push arrive', async ({ page, forge }) => {
  const input = { topic: 'Synced app', languages: ['en', 'fr'], usesDemoModel: true, unattended: true };
  const { slug } = await createProject(forge.runtime.db, POLICY, input);
  const repository = makeRepository(forge.folder(), {
    'package.json': '{"dependencies": {"i18next": "1"}}',
    'locales/en.json': JSON.stringify(ENGLISH),
    'locales/fr.json': JSON.stringify(FRENCH),
  });
  const dialog = page.getByRole('dialog');

  const syncs = page.getByRole('list', { name: 'Syncs' });
  const cards = page.getByRole('list', { name: 'Connections' }).getByRole('listitem');
  await page.goto(`/p/${slug}/sync`);

  await press(page, 'Git repository');
  await dialog.getByLabel('Address').fill('--help');
  await press(page, 'Connect');
  await expect(dialog.getByRole('alert')).toContainText('not the address of a repository');
  await dialog.getByLabel('Address').fill(repository.address);
  await press(page, 'Connect');
  await expect(cards.first()).toContainText('i18next');
  await press(page, 'Choose the files');
  await expect(dialog.getByLabel('String files')).toHaveValue('locales/{lang}.json');
  await press(page, 'Import');
  await expect(syncs.getByRole('button', { name: /First import/ })).toContainText('Keys and blocks added: 6');

  await press(page, '1 proposed term');
  await dialog.getByLabel('Workspace').check();
  await press(page, 'Add to the glossary');
  await expect(page.getByRole('button', { name: '1 proposed term' })).toBeHidden();

  await press(page, /^More for/);
  await page.getByRole('menuitem', { name: 'Webhook…' }).click();
  await press(page, 'Make a secret');
  const secret = await dialog.getByLabel('Secret').inputValue();
  const url = await dialog.getByLabel('Payload URL').inputValue();
  await press(page, 'Done');
  repository.replace('locales/fr.json', 'Ouvrir', 'Afficher');
  expect((await fetch(pushRequest(url, secret, repository.head()))).status).toBe(202);
  await syncs.getByRole('button', { name: /Done.*Incremental sync/ }).click();
  await expect(page.getByRole('list', { name: 'Steps' })).toContainText(/Keys and blocks updated\s*1/);

  const bucket = await startBucket();
  try {
    await press(page, 'S3 or R2 bucket');
    await dialog.getByLabel('Endpoint').fill(bucket.url);
    await dialog.getByLabel('Bucket').fill('site');
    await dialog.getByLabel('Access key id').fill('another-id');
    await dialog.getByLabel('Secret access key').fill('secret');
    await press(page, 'Connect');
    const card = cards.nth(1);
    await expect(card.getByRole('alert')).toContainText('InvalidAccessKeyId');
    await expectAccessible(page);

    await card.getByRole('button', { name: /^More for/ }).click();
    await page.getByRole('menuitem', { name: 'Settings…' }).click();
    await dialog.getByLabel('Access key id').fill('key-id');
    await press(page, 'Save');
    await expect(syncs.getByRole('button', { name: /Done.*Bucket set-up/ })).toBeVisible();
    expect(bucket.text('strings/fr/locales.json')).toContain('Afficher');

    bucket.objects.set('strings/fr/locales.json', { body: Buffer.from('By hand'), headers: {} });
    await card.getByRole('button', { name: /^More for/ }).click();
    await page.getByRole('menuitem', { name: 'Check and upload in full' }).click();
    await press(page, '1 file changed in the bucket');
    await press(page, 'Replace');
    await expect.poll(() => bucket.text('strings/fr/locales.json')).toContain('Afficher');
  } finally {
    bucket.close();
  }
});
