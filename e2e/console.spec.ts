import { confirm, press } from './support/steps';
import { expect, expectAccessible, type Forge, test } from './support/test';

async function demoProject({ api }: Forge, topic: string) {
  const { id: projectId, path } = await api.projects.create.mutate({
    topic,
    languages: ['en', 'fr'],
    usesDemoModel: true,
  });
  return { api, projectId, path };
}

test('an editor adds, renames and rejects categories and titles', async ({ page, forge }) => {
  const { path } = await demoProject(forge, 'Beekeeping');
  await page.goto(`${path}/plan`);
  for (const [level, name] of ['Hives <b>', 'Frames', 'Wax'].entries()) {
    await page
      .getByRole('region', { name: `Level ${level + 1}` })
      .getByRole('button', { name: 'Add', exact: true })
      .click();
    await page.getByRole('textbox', { name: 'Name' }).fill(name);
    await confirm(page, 'Add');
    await press(page, `Approve ${name}`);
    await confirm(page, 'Approve');
  }
  await press(page, 'More for Wax');
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Beeswax');
  await expect(page.getByRole('dialog')).toContainText('Model calls');
  await confirm(page, 'Save');
  await page.getByRole('link', { name: 'Beeswax' }).click();

  await expect(page.getByRole('row')).toHaveCount(41);
  await press(page, 'Add a title');
  await page.getByRole('textbox', { name: 'Title' }).fill('How to melt old combs');
  await confirm(page, 'Save');
  await expect(page.getByRole('row', { name: /old combs/ })).toContainText(/How-to\s*1,200/);
  await press(page, 'Add a title');
  await page.getByRole('textbox', { name: 'Title' }).fill('How to melt an old comb');
  await press(page, 'Save');
  await expect(page.getByRole('dialog')).toContainText('same intent (How-to) and subject as “How to melt old combs”');
  await confirm(page, 'Cancel');
  await expect(page.getByRole('button', { name: 'Add a title' })).toBeFocused();
  await press(page, 'Edit How to melt old combs');
  await page.getByRole('textbox', { name: 'Title' }).fill('Old combs vs new combs');
  await confirm(page, 'Save');
  await expect(page.getByRole('row', { name: /new combs/ })).toContainText('Comparison');

  await page.getByLabel('Select all proposed titles').check();
  await page.getByLabel('Select Old combs vs new combs').uncheck();
  await press(page, /^Reject \d+$/);
  await expect(page.getByRole('cell', { name: 'Proposed', exact: true })).toHaveCount(1);

  await page.goBack();
  await press(page, 'Reject Hives <b>');
  await confirm(page, 'Reject');
  await expect(page.getByRole('heading', { name: 'Hives <b> (rejected)' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Level 2' })).toBeHidden();
});

test('an operator pauses the queue, cancels a job, retries it and sees it finish', async ({ page, forge }) => {
  const { api, projectId, path } = await demoProject(forge, 'Sourdough');
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${path}/jobs`);
  await expect(page.getByText('No unfinished jobs')).toBeVisible();
  try {
    await press(page, 'Pause the queue');
    await expect(page.getByText('The queue is paused')).toBeVisible();
    await api.plan.propose.run.mutate({ projectId, parentId: null });
    await press(page, 'Cancel');
    await page.getByLabel('Status').selectOption('cancelled');
    await expect(page.getByText('Cancelled by a person.')).toBeVisible();
    await press(page, 'Retry');
    await confirm(page, 'Retry');
    await press(page, 'Resume the queue');
    await page.getByRole('tab', { name: 'Statistics' }).click();
    await expect(
      page
        .getByRole('row', { name: /^Categories/ })
        .getByRole('cell')
        .nth(4),
    ).toHaveText('2');
  } finally {
    await api.jobs.setPaused.mutate({ paused: false });
  }
  await expect(page.getByRole('figure').locator('.recharts-bar-rectangle path').first()).toBeVisible();
  await expectAccessible(page);
});

test('tabs share one stream of changes, and another takes it over when its tab closes', async ({
  page,
  context,
  forge,
}) => {
  const { api, projectId, path } = await demoProject(forge, 'Cycling');
  let streams = 0;
  context.on('request', (request) => void (streams += Number(request.url().includes('live.changes'))));
  const first = await context.newPage();
  await Promise.all([first.waitForRequest(/live\.changes/), first.goto(path)]);
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto(path);
  await press(page, 'Menu');
  await page.getByRole('dialog').getByText('Settings', { exact: true }).click();
  await page.getByRole('link', { name: 'General' }).click();
  await page.getByLabel('Name').fill('Touring');
  await press(page, 'Save');
  await expect(first.getByRole('heading', { name: 'Touring' })).toBeVisible();
  await api.projects.update.mutate({ projectId, brief: 'For commuters.' });
  await expect(page.getByLabel('Brief')).toHaveValue('For commuters.');
  expect(streams).toBe(1);

  await first.close();
  await api.projects.update.mutate({ projectId, name: 'Racing', brief: 'For racers.' });
  await expect(page.getByLabel('Brief')).toHaveValue('For racers.');
  await expect(page.getByLabel('Name')).toHaveValue('Racing');

  await page.route(/projects\.bySlug/, (route) => route.abort());
  await api.projects.update.mutate({ projectId, brief: 'For nobody.' });
  await expect(page.getByText('may be out of date')).toBeVisible();
});
