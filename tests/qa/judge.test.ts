import { expect, onTestFinished, test } from 'vitest';
import { isSampled, judgeUsage } from '@/domain/qa/judge';
import { saveJudgeSettings } from '@/server/qa/judge-settings';
import { qualityStatistics } from '@/server/qa/quality-statistics';
import { startMockProvider, wireReply } from '@tests/support/mock-provider';
import { editor, testRuntime } from '@tests/support/runtime';
import { ENGLISH, GERMAN } from './samples';
import { alignedWith, documentOf, resultOf, seedArticle, seedProject, seedRevision, startQa } from './support';

const source = documentOf('Heat pumps', ENGLISH.join('\n\n'), 'person');

async function judgedProject(verdict: object, samplePercent = 100) {
  const provider = await startMockProvider(() => wireReply('openai-compatible', JSON.stringify(verdict)));
  onTestFinished(() => provider.close());
  const runtime = await testRuntime({ FORGE_MODEL: 'openai-compatible:judge', FORGE_MODEL_URL: provider.url });
  const projectId = await seedProject(runtime);
  await saveJudgeSettings(runtime.db, editor, { projectId, samplePercent, prompt: 'Judge like a plumber.' });
  const article = await seedArticle(runtime, projectId);
  const sourceId = await seedRevision(runtime, article, source);
  await startQa(runtime);
  const check = async (blocks: string[]) => {
    const german = alignedWith(source, documentOf('Wärmepumpen', blocks.join('\n\n')));
    return resultOf(runtime, await seedRevision(runtime, article, german, 'de', sourceId));
  };
  return { runtime, projectId, requests: provider.requests, check };
}

test.for([
  ['critical', 'failed'],
  ['major', 'manual_review'],
  ['minor', 'qa_warn'],
])('a %s error makes a text %s', async ([severity, verdict]) => {
  const { check, requests } = await judgedProject({
    errors: [{ n: 2, category: 'accuracy', severity, explanation: 'Reversed.' }],
  });
  expect(await check(GERMAN)).toMatchObject({ verdict, findings: [{ check: 'judge', blockId: source.blocks[2]!.id }] });
  expect(requests).toHaveLength(1);
  expect(requests[0]!.text).toContain('Judge like a plumber.');
  expect(requests[0]!.text).not.toMatch(/example\.org|pump set/);
});

test('the judge is not paid for a failed text, nor twice for an approved block', async () => {
  const { check, requests } = await judgedProject({ errors: [] });
  expect((await check(GERMAN.with(4, '- Leise'))).verdict).toBe('failed');
  expect(requests).toHaveLength(0);
  expect((await check(GERMAN)).verdict).toBe('passed');
  await check(GERMAN.with(2, '## Die Kosten'));
  expect(requests[1]!.text).toContain('Die Kosten');
  expect(requests[1]!.text).not.toContain('Nordwarm');
});

test('a text that the judge gives no usable answer about goes to a person', async () => {
  const { check, requests } = await judgedProject({
    errors: [{ n: 99, category: 'style', severity: 'minor', explanation: 'Odd.' }],
  });
  expect(await check(GERMAN)).toMatchObject({
    verdict: 'manual_review',
    findings: [{ check: 'judge', blockId: null }],
  });
  expect(requests).toHaveLength(2);
});

test('with the judge off, results are counted by language, writer and check', async () => {
  const { runtime, projectId, check, requests } = await judgedProject({ errors: [] }, 0);
  await check(GERMAN);
  await check(GERMAN.with(4, '- Leise'));
  await check(GERMAN.with(4, '- Leise\n- Sauber'));
  const statistics = await qualityStatistics(runtime.db, { projectId, period: 'day' });
  expect(requests).toHaveLength(0);
  expect(statistics.verdicts).toContainEqual({ language: 'de', model: 'openai:writer', verdict: 'failed', count: 2 });
  expect(statistics.checks).toContainEqual({ check: 'structure', held: 2, warned: 0 });
  expect(statistics.commonest[0]).toMatchObject({ check: 'structure', count: 2, languages: ['de'] });
  expect((await qualityStatistics(runtime.db, { projectId, period: 'day', language: 'fr' })).checks).toEqual([]);
  expect((await qualityStatistics(runtime.db, { projectId: projectId + 1, period: 'day' })).verdicts).toEqual([]);
});

test('a sample takes its share of the pages, and of the estimate', () => {
  const settings = { samplePercent: 20, prompt: 'Judge.' };
  expect(
    Array.from({ length: 2000 }, (_, pageId) => isSampled(settings, pageId)).filter(Boolean).length / 2000,
  ).toBeCloseTo(0.2, 1);
  const writing = [
    { stage: 'transcreation', language: 'de', calls: 50, inputTokens: 9e4, cacheableTokens: 0, outputTokens: 9e4 },
  ] as const;
  expect(judgeUsage(settings, writing)).toMatchObject([{ stage: 'qa', language: 'de', calls: 10 }]);
  expect(judgeUsage({ ...settings, samplePercent: 0 }, writing)).toEqual([]);
});
