import { POLICY } from '@/domain/actor';
import { transact } from '@/server/database/unit-of-work';
import { addCategory } from '@/server/planning/add-category';
import { createProject } from '@/server/projects/create-project';
import { confirm } from './support/steps';
import { expect, test } from './support/test';

test('the overview leads to blocked jobs and their remedy, and the log says who retried them', async ({
  page,
  forge,
}) => {
  const { db } = forge.runtime;
  const { id: projectId, slug } = await createProject(db, POLICY, {
    topic: 'Kites',
    languages: ['en', 'fi'],
    usesDemoModel: true,
  });
  await page.goto(`/p/${slug}`);
  await expect(page.getByText('No articles yet')).toBeVisible();

  await db.article.create({ data: { projectId, titleStatus: 'approved', intentType: 'how_to', targetWordCount: 900 } });
  const blocked = {
    projectId,
    stage: 'search_index',
    lane: 'local',
    payload: {},
    status: 'blocked',
    finishedAt: new Date(),
  } as const;
  await db.job.createMany({
    data: ['CONTENT_FILTERED', 'CONTENT_FILTERED', 'EIO'].map((errorCode) => ({
      ...blocked,
      errorCode,
      errorMessage: 'It stopped.',
    })),
  });
  await transact(db, forge.actor, (unit) =>
    addCategory(unit, { projectId, parentId: null, name: 'Box <b>kites', description: '' }),
  );
  await expect(page.getByRole('link', { name: /^Planned pages/ })).toContainText('2');
  await expect(page.getByRole('row', { name: /^Live/ }).getByRole('cell')).toHaveText(['0%', '0%']);

  await page.getByRole('link', { name: 'Look into 3 blocked jobs' }).click();
  const cause = page.getByRole('listitem').filter({ hasText: 'Stopped by a content filter' });
  await expect(cause).toContainText('choose another model');
  await cause.getByRole('link', { name: 'Show jobs' }).click();
  await expect(page.getByRole('cell', { name: 'Blocked', exact: true })).toHaveCount(2);
  await cause.getByRole('button', { name: 'Retry these' }).click();
  await confirm(page, 'Retry');
  await expect(page.getByRole('list', { name: 'Causes' }).getByRole('listitem')).toHaveText([/An unexpected fault/]);

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto(`/p/${slug}/activity?person=Editor`);
  await expect(page.getByRole('link', { name: 'added the category “Box <b>kites”' })).toBeVisible();
  await page.getByLabel('Kind').selectOption('jobs');
  await expect(page).toHaveURL(/kind=jobs/);
  await expect(page.getByRole('link', { name: /^added the category/ })).toBeHidden();
  const retried = page.getByRole('listitem').filter({ hasText: 'Editor retried 2 jobs' });
  await retried.getByRole('button', { name: 'Details' }).click();
  await expect(page.getByText('retried 1 job')).toHaveCount(2);
});
