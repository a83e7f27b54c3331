import { expect, test } from 'vitest';
import { citedBy, citedSources, isUnsourced } from '@/domain/knowledge/grounding';
import { loadGrounding } from '@/server/knowledge/groundings';
import { previewRequest } from '@/server/writing/preview-request';
import { saveEdits } from '@/server/content/save-edits';
import { groundedProject, PUMPS } from './support';

test('an uncovered draft waits at no cost, then cites accepted knowledge alone, through edits and languages', async () => {
  const { api, db, projectId, top, other, note, propose, write, approve, settle, page, act } = await groundedProject();
  await api.knowledge.setPolicy({ projectId, writesWithoutSources: false });
  await note('Hives', 'Bees need no heat pump.', other.id);
  await api.knowledge.withdraw({ projectId, assetId: await note('Rumour', 'A heat pump costs nothing.') });
  const masterId = await propose();
  const bare = await api.titles.approve.estimate({ projectId, masterIds: [masterId] });
  expect(bare.warning).toContain('No accepted knowledge covers the topic');
  await write(masterId);
  expect(await db.job.findMany({ where: { status: 'blocked' } })).toMatchObject([{ errorCode: 'TOPIC_NOT_COVERED' }]);
  expect(await db.modelCall.count()).toBe(0);
  expect(await api.knowledge.coverage({ projectId })).toMatchObject({ waiting: 1, topics: [{ assets: 0 }] });

  await note('Pump report', `${PUMPS} See https://example.org/more.`, top.id, 'https://example.org/report');
  expect((await api.knowledge.retry.estimate({ projectId })).inputTokens).toBeGreaterThan(bare.inputTokens + 40);
  await api.knowledge.saveSkill({ projectId, name: 'Years', instructions: 'Date each price.', isAccepted: true });
  await api.knowledge.saveSkill({ projectId, name: 'Verse', instructions: 'Rhyme.', isAccepted: false });
  const { system, user } = await previewRequest(db, projectId, 'source_content');
  expect(system).toContain('Date each price.');
  expect(user).toContain('12,000 euros');
  expect(system + user).not.toMatch(/Rhyme|Bees|nothing\."|example\.org/);

  await api.knowledge.retry.run({ projectId });
  await settle();
  const draft = await page('en');
  expect(draft.texts.join()).not.toContain('SRC_');
  expect(await db.qaResult.findMany()).toMatchObject([{ verdict: 'passed' }]);

  const blockId = draft.document.blocks[2]!.id;
  await act((unit) => saveEdits(unit, { ...draft.open, texts: { [blockId]: 'A pump costs about 99 euros to fit.' } }));
  expect((await db.qaResult.findFirstOrThrow({ orderBy: { id: 'desc' } })).findings).toContainEqual(
    expect.objectContaining({ check: 'grounding', blockId }),
  );
  await approve();
  const german = await page('de');
  const grounding = await loadGrounding(db, german.headRevisionId!);
  expect(citedBy(grounding, blockId)).toMatchObject([{ text: expect.stringContaining(PUMPS) }]);
  expect(citedSources(grounding)).toEqual([{ title: 'Pump report', url: 'https://example.org/report' }]);
  expect(await api.articles.record(german.open)).toMatchObject({
    sources: [{ title: 'Pump report' }],
    skills: ['Years'],
  });
});

test('a draft that is written without sources is marked so', async () => {
  const { db, propose, write, page } = await groundedProject();
  await write(await propose());
  expect(isUnsourced(await loadGrounding(db, (await page('en')).headRevisionId!))).toBe(true);
});

test('a file is read as it was saved, and refused if it is no text', async () => {
  const { api, projectId } = await groundedProject();
  const upload = (fileName: string, bytes: Buffer) =>
    api.knowledge.upload({ projectId, categoryId: null, fileName, base64: bytes.toString('base64') });
  const text = '---\ntitle: Wärme\n---\n\nEine Pumpe.\n';
  const assetId = await upload('a.md', Buffer.from(text));
  expect(await upload('a.MD', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'))).toBe(assetId);
  expect((await api.knowledge.assets({ projectId })).assets).toMatchObject([{ title: 'Wärme', kind: 'upload' }]);
  expect(await api.knowledge.text({ projectId, assetId })).toBe('Eine Pumpe.');
  await expect(upload('a.pdf', Buffer.from('%PDF'))).rejects.toThrow('not a text or Markdown file');
  await expect(upload('a.txt', Buffer.from('Wärme', 'latin1'))).rejects.toThrow('save it as UTF-8');
  await expect(upload('a.txt', Buffer.from(' \n'))).rejects.toThrow('holds no text');
  await expect(upload('a.txt', Buffer.alloc(1_000_010, 'a'))).rejects.toThrow('more than 1 MB');
});

test('knowledge outlives its category, but not its project', async () => {
  const { api, db, projectId, leaf, other, note } = await groundedProject();
  await note('Hives', 'Bees are busy.', other.id);
  await db.category.delete({ where: { id: other.id } });
  expect((await api.knowledge.assets({ projectId })).assets).toMatchObject([{ title: 'Hives', topic: null }]);
  await note('Pumps', PUMPS, leaf.id);
  await db.project.delete({ where: { id: projectId } });
  expect(await db.knowledgeAsset.count()).toBe(0);
});
