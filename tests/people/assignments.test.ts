import { expect, test } from 'vitest';
import { GERMAN } from '@tests/content/article';
import { publishedProject } from '@tests/workspace/support';
import { member } from './support';

test('a text is assigned only to someone who may review it, and only while they may', async () => {
  const { api, runtime, projectId, type, settle, page } = await publishedProject();
  const assigneeId = (await member(runtime, 'reviewer', projectId, ['de'])).ctx.actor.id;
  const person = { email: `${assigneeId}@example.org`, projectId };
  const assign = async (language: string) =>
    api.review.assign({ projectId, pageIds: [(await page(language)).id], assigneeId });
  const assignee = async () => (await page('de')).review.assigneeId;
  await type('de', 2, GERMAN[0]!);
  await settle();

  await expect(assign('fr')).rejects.toThrow('does not review French');
  await assign('de');
  await api.people.grant({ ...person, role: 'reviewer', languages: ['de', 'fr'] });
  expect(await assignee()).toBe(assigneeId);
  await api.people.grant({ ...person, role: 'viewer' });
  expect(await assignee()).toBeNull();

  await api.people.grant({ ...person, role: 'editor' });
  await assign('de');
  await api.review.approve((await page('de')).decision);
  await api.people.removeRole(person);
  await type('de', 3, GERMAN[1]!);
  await settle();
  expect((await page('de')).review).toMatchObject({ status: 'pending', assigneeId: null });
});
