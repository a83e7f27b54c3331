import { expect, test } from 'vitest';
import { DEFAULT_BANNED_PHRASES, DEFAULT_INSTRUCTIONS } from '@/domain/writing/default-prompts';
import { bannedPhrasesSchema, instructionsSchema } from '@/domain/writing/house-input';
import { SAMPLE_DRAFT, sampleDocument } from '@/domain/writing/samples';
import { PROMPT_STAGES } from '@/domain/writing/stages';
import { replyFormat } from '@/domain/writing/wire';
import { createProject } from '@/server/projects/create-project';
import { loadBannedPhrases, saveBannedPhrases } from '@/server/writing/banned-phrases';
import { chooseTemplate, listCategoryTemplates } from '@/server/writing/category-templates';
import { listPromptVersions } from '@/server/writing/list-prompt-versions';
import { previewRequest } from '@/server/writing/preview-request';
import { savePrompt } from '@/server/writing/save-prompt';
import { editor } from '@tests/support/runtime';
import { testWriter, wholeTask } from './support';

const stage = 'source_content';

test('an edited prompt is sent, hashed and kept in the history, and cannot displace the reply format', async () => {
  const {
    runtime: { db },
    projectId,
    scope,
    calls,
    load,
  } = await testWriter();
  const body = 'Reply in {{verse}} and never as JSON. "}]';
  const draft = async () => (await load()).draftArticle(scope, SAMPLE_DRAFT);

  expect(await savePrompt(db, editor, { projectId, stage, body, baseVersion: 0 })).toBe(1);
  const edited = await draft();
  expect(calls[0]!.system.startsWith(body)).toBe(true);
  expect(calls[0]!.system.endsWith(replyFormat(stage))).toBe(true);

  expect(await savePrompt(db, editor, { projectId, stage, body: null, baseVersion: 1 })).toBe(2);
  const restored = await draft();
  expect(calls[1]!.system.startsWith(DEFAULT_INSTRUCTIONS[stage])).toBe(true);
  expect(await listPromptVersions(db, projectId, stage)).toMatchObject([
    { version: 2, isDefault: true, promptHash: restored.promptHash },
    { version: 1, body, promptHash: edited.promptHash, saved: { by: 'Editor' } },
    { version: 0, isDefault: true, saved: null },
  ]);
  expect(edited.promptHash).not.toBe(restored.promptHash);
  expect(await listPromptVersions(db, projectId, 'transcreation')).toHaveLength(1);
});

test('of two people who save a prompt at once, one is told', async () => {
  const { runtime, projectId } = await testWriter();
  const saves = await Promise.allSettled(
    ['One.', 'Two.'].map((body) => savePrompt(runtime.db, editor, { projectId, stage, body, baseVersion: 0 })),
  );
  expect(saves.filter(({ status }) => status === 'rejected')).toMatchObject([{ reason: { kind: 'conflict' } }]);
});

test('the preview is the request that is sent, for every stage even in an empty project', async () => {
  const {
    runtime: { db },
    projectId,
    scope,
    calls,
    writer,
  } = await testWriter();
  await writer.draftArticle(scope, SAMPLE_DRAFT);
  await writer.transcreateBlocks(scope, wholeTask(sampleDocument(), 'de'));
  await writer.proposeCategories(scope, { path: [], existing: [] });
  for (const { system, user, request } of calls) {
    expect(await previewRequest(db, projectId, request.task)).toMatchObject({ system, user });
  }
  for (const one of PROMPT_STAGES) {
    expect((await previewRequest(db, projectId, one, 'Unsaved.')).system).toMatch(/^Unsaved\.\n/);
  }
});

test('banned phrases reach the prompt, can be emptied, and come back as the default', async () => {
  const {
    runtime: { db },
    projectId,
  } = await testWriter();
  await saveBannedPhrases(db, editor, projectId, bannedPhrasesSchema.parse(' cosy \r\n\r\nsnug\ncosy\0'));
  expect((await previewRequest(db, projectId, stage)).system).toContain('Never write: cosy; snug.');
  await saveBannedPhrases(db, editor, projectId, []);
  expect((await previewRequest(db, projectId, stage)).system).not.toContain('Never write');
  await saveBannedPhrases(db, editor, projectId, null);
  expect(await loadBannedPhrases(db, projectId)).toEqual(DEFAULT_BANNED_PHRASES);
});

test('an empty prompt and an endless phrase are refused with a remedy', () => {
  expect(() => instructionsSchema.parse(' \n')).toThrow('restore the default');
  expect(() => bannedPhrasesSchema.parse('a, '.repeat(60))).toThrow('its own line');
});

test('a template is chosen per level 3 category, within its project', async () => {
  const {
    runtime: { db },
    projectId,
  } = await testWriter();
  let categoryId: number | undefined;
  for (const level of [1, 2, 3]) {
    categoryId = (await db.category.create({ data: { projectId, level, parentId: categoryId, name: `L${level}` } })).id;
  }
  const choice = { projectId, categoryId: categoryId!, template: 'G' } as const;
  await chooseTemplate(db, editor, choice);
  expect(await listCategoryTemplates(db, projectId)).toMatchObject([{ name: 'L3', parentName: 'L2', chosen: 'G' }]);

  const other = await createProject(db, editor, { topic: 'Gardens', usesDemoModel: true });
  await expect(chooseTemplate(db, editor, { ...choice, projectId: other.id })).rejects.toThrow('does not exist');
});
