import { expect, test } from 'vitest';
import type { PlannedWork } from '@/domain/estimate';
import { TARGET_WORD_COUNTS } from '@/domain/intents';
import { DEFAULT_LANGUAGE_CODES, describeLanguage } from '@/domain/languages';
import { SAMPLE_DRAFT } from '@/domain/writing/samples';
import type { CategoryText } from '@/domain/writing/tasks';
import { spendOfProject } from '@/server/models/spend';
import { estimateWork } from '@/server/writing/estimate-work';
import { testWriter, wholeTask } from './support';

const languages = DEFAULT_LANGUAGE_CODES.slice(1);

test('each kind of work is estimated within 15% of the cost that is then recorded', async () => {
  const { runtime, projectId, writer, scope } = await testWriter();
  await runtime.db.modelPrice.create({ data: { model: 'openai-compatible:test', input: 3, output: 15 } });

  async function priced<Result>(work: PlannedWork[], run: () => Promise<Result>) {
    const estimate = await estimateWork(runtime, projectId, work);
    const before = await spendOfProject(runtime.db, projectId);
    const result = await run();
    const after = await spendOfProject(runtime.db, projectId);
    expect(estimate.calls).toBe(after.calls - before.calls);
    expect(Math.abs(estimate.cost! / (after.cost - before.cost) - 1)).toBeLessThan(0.15);
    return result;
  }

  const path: CategoryText[] = [];
  await priced([{ kind: 'categories', count: 3 }], async () => {
    while (path.length < 3) path.push((await writer.proposeCategories(scope, { path, existing: [] })).value[0]!);
  });
  await priced([{ kind: 'category_names', count: 3 }], () =>
    Promise.all(
      [1, 2, 3].map((level) =>
        writer.transcreateCategory(scope, path.slice(0, level), languages.map(describeLanguage)),
      ),
    ),
  );
  await priced([{ kind: 'titles', count: 1 }], () => writer.proposeTitles(scope, { path, existing: [] }));

  const article = { masterId: 7, intent: 'definition', targetWordCount: TARGET_WORD_COUNTS.definition } as const;
  const document = await priced([{ kind: 'article', ...article, languages }], async () => {
    const { value } = await writer.draftArticle(scope, { ...SAMPLE_DRAFT, ...article });
    await Promise.all(languages.map((code) => writer.transcreateBlocks(scope, wholeTask(value, code))));
    return value;
  });

  const requests = [{ blockId: document.blocks[2]!.id, feedback: 'Make this clearer.' }];
  await priced([{ kind: 'revision', task: { document, requests } }], () =>
    writer.reviseBlocks(scope, { document, requests }),
  );
  for (const task of [wholeTask(document, 'ja'), { ...wholeTask(document, 'el'), requests }]) {
    await priced([{ kind: 'transcreation', task }], () => writer.transcreateBlocks(scope, task));
  }
});
