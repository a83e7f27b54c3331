import { expect, onTestFinished, test } from 'vitest';
import { saveEdits } from '@/server/content/save-edits';
import { saveTerm } from '@/server/glossary/save-term';
import { saveJudgeSettings } from '@/server/qa/judge-settings';
import { startMockProvider, wireReply } from '@tests/support/mock-provider';
import { ordinaryModel, workingProject } from '@tests/support/project';
import { editor } from '@tests/support/runtime';
import { FIVE, GERMAN, markdownFile, paragraph } from './article';

interface Asked {
  task: string;
  language: string;
  blocks: { n: number; source: string }[];
}

/** A published article, and a judge that finds a critical error wherever the source speaks of a valve. */
async function judged() {
  const { FORGE_MODEL_URL } = await ordinaryModel();
  const heard: string[][] = [];
  const provider = await startMockProvider(async ({ text }) => {
    const { task, blocks } = JSON.parse(JSON.parse(text).messages.at(-1).content) as Asked;
    if (task !== 'qa') {
      return {
        body: await (await fetch(`${FORGE_MODEL_URL}/chat/completions`, { method: 'POST', body: text })).json(),
      };
    }
    heard.push(blocks.map(({ source }) => source));
    const errors = blocks
      .filter(({ source }) => source.includes('valve'))
      .map(({ n }) => ({ n, category: 'accuracy', severity: 'critical', explanation: 'Reversed.' }));
    return wireReply('openai-compatible', JSON.stringify({ errors }));
  });
  onTestFinished(() => provider.close());
  const project = await workingProject({ languages: ['en', 'de'], unattended: true, modelUrl: provider.url });
  const source = (blocks: string[]) => project.read({ 'warm.md': markdownFile(blocks) });
  await source(FIVE);
  await saveJudgeSettings(project.db, editor, { projectId: project.projectId, samplePercent: 100, prompt: '' });
  return { ...project, source, heard };
}

const VALVE = 'Never open the valve while the boiler is running.';

test('a fault in an approved block does not let new text go live unjudged', async () => {
  const { db, projectId, source, page } = await judged();
  await saveTerm(db, editor, { projectId, term: 'stove', translations: {}, doNotTranslate: true, note: '' });
  await source([...FIVE, VALVE]);
  const german = await page('de');
  expect(german.review).toMatchObject({ status: 'pending', reason: 'flagged' });
  expect(german.liveTexts).toHaveLength(7);
});

test('the judge reads a block once, and its verdict stands while the block does', async () => {
  const { db, act, source, page, heard } = await judged();
  await source([...FIVE, paragraph(8), VALVE]);
  expect(heard).toEqual([[paragraph(8), VALVE], [VALVE]]);

  const { open, document } = await page('de');
  await act((unit) => saveEdits(unit, { ...open, texts: { [document.blocks[2]!.id]: GERMAN[0]! } }));
  expect(heard).toHaveLength(2);
  const { findings } = await db.qaResult.findFirstOrThrow({ orderBy: { revisionId: 'desc' } });
  expect(findings).toMatchObject([{ check: 'judge', blockId: document.blocks.at(-1)!.id }]);
});
