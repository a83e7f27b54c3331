import { expect, test } from 'vitest';
import { groundedProject, PUMPS } from './support';

test('an issue is numbered, takes only new knowledge, waits for a person despite the policy, and exports', async () => {
  const { api, db, projectId, top, leaf, other, note, settle, approve } = await groundedProject({ unattended: true });
  const topic = { projectId, categoryId: top.id };
  await note('Hives', 'Bees are busy.', other.id);
  await expect(api.digests.generate(topic)).rejects.toThrow('TOPIC_NOT_COVERED');
  await db.category.update({ where: { id: other.id }, data: { pillarQuality: 'hitl_pending' } });
  await expect(api.digests.generate({ projectId, categoryId: other.id })).rejects.toThrow('TOPIC_NOT_ACCEPTED');

  await note('Pumps <b>', PUMPS, leaf.id, 'https://example.org/report');
  await note('Private remark', 'Fitters are booked out.', top.id);
  expect(await api.digests.estimate(topic)).toMatchObject({ calls: 2 });
  const { masterId } = await api.digests.generate(topic);
  await settle();
  expect(await api.digests.list({ projectId })).toMatchObject([
    { title: 'Heating #1', status: 'pending_review', assets: 2, approvedIn: [] },
  ]);
  await expect(api.digests.email({ projectId, masterId, language: 'en' })).rejects.toThrow('review it first');
  await expect(api.digests.generate(topic)).rejects.toThrow('no newly accepted knowledge');

  await approve();
  const { html } = await api.digests.email({ projectId, masterId, language: 'de' });
  expect(html).toMatch(/<html lang="de".*Quellen.*href="https:\/\/example.org\/report">Pumps &lt;b&gt;/s);
  expect(html).not.toMatch(/Private remark|<style|<script|SRC_/);
  expect(await db.publicationRecord.count({ where: { masterId, toRun: null } })).toBe(2);

  await note('Grants', 'The grant has ended.', leaf.id);
  await api.digests.generate(topic);
  await settle();
  expect((await api.digests.list({ projectId }))[0]).toMatchObject({ title: 'Heating #2', assets: 1 });

  await db.category.update({ where: { id: other.id }, data: { pillarQuality: 'hitl_approved' } });
  await api.plan.merge({ projectId, categoryId: top.id, intoId: other.id });
  await api.digests.generate({ projectId, categoryId: other.id });
  expect((await api.digests.list({ projectId }))[0]).toMatchObject({ assets: 1 });
});
