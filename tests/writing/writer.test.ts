import { expect, test } from 'vitest';
import { bodyOf, toMarkdown } from '@/domain/document/document';
import { rewriteBlock } from '@/domain/document/make-document';
import { splitBlocks } from '@/domain/document/split-blocks';
import { JobDeferred } from '@/domain/jobs';
import { describeLanguage } from '@/domain/languages';
import { SAMPLE_DRAFT, SAMPLE_PATH } from '@/domain/writing/samples';
import { countTokens } from '@/domain/writing/tokens';
import type { CallScope, ModelGateway } from '@worker/models/model-gateway';
import type { Job } from '@worker/queue/stage';
import { scopeOf } from '@worker/services';
import { createWriter } from '@worker/writing/create-writer';
import { type Call, documentOf, house, testWriter, translationOf, wholeTask } from './support';

const CODE = '```sh\nnpm ci\n\n\nnpm test\n```';
const source = documentOf(
  `Read [the guide](https://a.example/guide) and [this](ID_7).\n\n## Costs\n\n- Install it:\n\n  ${CODE.replaceAll('\n', '\n  ')}\n- Run <kbd>F5</kbd> twice.\n\n${CODE}\n\nIt takes 5 hours.`,
);

test('the model sees no address or code, and each block comes back with its identity', async () => {
  const adaptations = [{ n: 6, kind: 'unit', from: '5 hours', to: '300 Minuten' }];
  const { writer, scope, calls } = await testWriter((reply) => ({ ...reply, adaptations }));
  const { value, model, promptHash } = await writer.transcreateBlocks(scope, wholeTask(source, 'de'));

  expect(calls).toHaveLength(1);
  expect(calls[0]!.user).not.toMatch(/a\.example|npm|kbd/);
  expect(value).toMatchObject(
    source.blocks
      .filter(({ kind }) => kind !== 'code')
      .map(({ id, kind, hash, anchor }) => ({ id, kind, sourceHash: hash, by: 'model', ...(anchor && { anchor }) })),
  );
  for (const part of ['](https://a.example/guide)', '](ID_7)', CODE.replaceAll('\n', '\n  '), '<kbd>F5</kbd>']) {
    expect(toMarkdown(value)).toContain(part);
  }
  expect(value.at(-1)!.adaptations).toEqual([{ kind: 'unit', from: '5 hours', to: '300 Minuten' }]);
  expect([model, promptHash]).toEqual(['openai-compatible:test', expect.stringMatching(/^[\da-f]{64}$/)]);
});

test('an editor who asks again in the same words gets a new answer, and a repeated job does not', async () => {
  const { writer, scope, calls } = await testWriter();
  for (const requestId of [1, 2, 2]) {
    const job = { ...scope, id: 1, payload: { pageId: 1, redo: { revisionId: 1, cause: 'request', requestId } } };
    await writer.draftArticle(scopeOf(job as unknown as Job, scope.signal), { ...SAMPLE_DRAFT, feedback: 'Again.' });
  }
  expect(calls).toHaveLength(2);
});

test('a reply that only repeats the existing categories is not kept', async () => {
  const categories = [{ name: 'Boilers', description: '' }];
  const { writer, scope } = await testWriter((_reply, _call, count) => (count === 1 ? { categories } : undefined));
  const { value } = await writer.proposeCategories(scope, { path: [], existing: ['boilers'] });
  expect(value.length).toBeGreaterThan(1);
});

test('only bad blocks are asked for again, and a repeated job pays for nothing', async () => {
  const { writer, scope, calls } = await testWriter((reply, _, count) => {
    if (count === 1) reply.blocks[2]!.text += ' https://made-up.example';
    if (count === 1) reply.blocks.pop();
    return reply;
  });
  const first = await writer.transcreateBlocks(scope, wholeTask(source, 'fr'));
  expect(calls.map(({ asked }) => asked.length)).toEqual([6, 2]);
  expect(toMarkdown(first.value)).not.toContain('made-up');

  expect(await writer.transcreateBlocks(scope, wholeTask(source, 'fr'))).toEqual(first);
  expect(calls).toHaveLength(2);
});

test('a candidate that brings one good block is not counted', async () => {
  const { writer, scope, calls } = await testWriter((reply) => ({ ...reply, blocks: reply.blocks.slice(0, 1) }));
  expect((await writer.transcreateBlocks(scope, wholeTask(source, 'fr'))).value).toHaveLength(6);
  expect(calls.map(({ asked }) => asked.length)).toEqual([6, 5, 4, 3, 2, 1]);
});

test('three useless candidates block the job with a short diagnostic, and none is replayed', async () => {
  const { writer, scope, calls } = await testWriter((reply, _, count) =>
    count > 3
      ? undefined
      : { ...reply, blocks: reply.blocks.map(({ n }) => ({ n, text: `<p>${'Secret. '.repeat(500)}` })) },
  );
  const error = await writer.transcreateBlocks(scope, wholeTask(source, 'fr')).catch((thrown: unknown) => thrown);
  expect(error).toMatchObject({
    code: 'AI_GENERATION_ATTEMPTS_EXHAUSTED',
    message: expect.stringMatching(/^.{50,450}$/),
  });
  expect(String(error)).not.toContain('Secret');
  expect(calls).toHaveLength(3);

  expect((await writer.transcreateBlocks(scope, wholeTask(source, 'fr'))).value).toHaveLength(6);
  expect(calls).toHaveLength(4);
});

const rows = (count: number, row: (at: number) => string) => Array.from({ length: count }, (_, at) => row(at + 1));

test.each([
  [
    'table',
    [
      '| Room | Note |',
      '| --- | --- |',
      ...rows(300, (at) => `| ${at} | This room needs a larger radiator than the others. |`),
    ].join('\n'),
  ],
  [
    'list',
    rows(300, (at) => `${at}. This room needs a larger radiator than the others.\n     - Check it.`).join('\n\n'),
  ],
])('a long %s is split between rows, again when a reply is cut off, and stays one block', async (kind, text) => {
  const { writer, scope, calls } = await testWriter((_, { user }) => (user.length > 8000 ? 'cut off' : undefined));
  const written = (await writer.transcreateBlocks(scope, wholeTask(documentOf(text), 'nl'))).value.at(-1)!;

  expect(Math.max(...calls.map(({ user }) => user.length))).toBeLessThan(text.length * 0.7);
  expect(splitBlocks(written.text)).toEqual([{ kind, text: written.text }]);
  expect(written.text.match(/\d+/g)).toEqual(rows(300, String));
  expect(written.text.split('\n')).toHaveLength(text.split('\n').length);
});

test('parts that are paid for are kept when a later part fails', async () => {
  let isBroken = true;
  const long = documentOf(
    rows(60, (at) => `Room ${at} ${'needs a larger radiator and '.repeat(12)}more.`).join('\n\n'),
  );
  const { writer, scope, calls } = await testWriter((_, { user }) =>
    isBroken && user.includes('Room 60') ? {} : undefined,
  );
  await expect(writer.transcreateBlocks(scope, wholeTask(long, 'nl'))).rejects.toThrow('could not be used');
  isBroken = false;
  expect((await writer.transcreateBlocks(scope, wholeTask(long, 'nl'))).value).toHaveLength(62);
  expect(calls.filter(({ user }) => user.includes('Room 1 '))).toHaveLength(1);
});

test('all parts of a long text are handed to a batch before the job waits', async () => {
  const waiting: (boolean | undefined)[] = [];
  const batchOut = new JobDeferred('BATCH_OUT', 'The batch is out.', 60);
  const models: ModelGateway = {
    ask: (_, { canWait }) => Promise.reject(waiting.push(canWait) && batchOut),
    close: async () => {},
  };
  const long = documentOf(rows(3, (at) => `Room ${at} ${'is warm and '.repeat(900)}dry.`).join('\n\n'));
  await expect(createWriter(models, house).transcreateBlocks({} as CallScope, wholeTask(long, 'nl'))).rejects.toBe(
    batchOut,
  );
  expect(waiting).toEqual([true, true, true]);
});

test('a cut-off draft is asked for again, and one that is always cut off is a passing fault', async () => {
  const { writer, scope, calls } = await testWriter((_, __, count) => (count === 2 ? undefined : 'cut off'));
  expect(bodyOf((await writer.draftArticle(scope, SAMPLE_DRAFT)).value).length).toBeGreaterThan(10);
  expect(calls).toHaveLength(2);
  const error = await writer.draftArticle(scope, { ...SAMPLE_DRAFT, masterId: 9 }).catch((thrown: unknown) => thrown);
  expect(error).toEqual(new Error('The model’s reply was cut off, and the work cannot be split.'));
});

test('a draft’s block with a link that was not offered is written again alone', async () => {
  const { writer, scope, calls } = await testWriter((reply, _, count) =>
    count === 1 ? { ...reply, body: reply.body.replace('ID_3', 'ID_99') } : undefined,
  );
  const text = toMarkdown((await writer.draftArticle(scope, SAMPLE_DRAFT)).value.blocks);
  expect(text.match(/ID_\d+/g)).toEqual(['ID_2', 'ID_4']);
  expect(calls.map(({ request, asked }) => [request.task, asked.length])).toEqual([
    ['source_content', 0],
    ['source_revision', 1],
  ]);
  expect(text).toMatch(/\n## Common questions\n\n### .*\?\n/);
});

test('a category’s name is asked again only in the languages that were left out', async () => {
  const { writer, scope, calls } = await testWriter(({ names }, _, count) =>
    count === 1 ? { names: names.slice(1) } : undefined,
  );
  const { value } = await writer.transcreateCategory(scope, SAMPLE_PATH, ['de', 'pt-BR', 'el'].map(describeLanguage));
  expect(Object.keys(value)).toEqual(['de', 'pt-BR', 'el']);
  expect(calls[1]!.request).toMatchObject({ markets: [{ language: 'de (German)' }] });
});

test('one changed paragraph of 1,200 words costs at most a tenth of the output and a quarter of all tokens', async () => {
  const { writer, scope, calls } = await testWriter();
  const paragraph = (at: number) =>
    `Room ${at} ${'loses heat through its walls, windows and roof all day. '.repeat(10)}`.trim();
  const before = documentOf(
    rows(12, (at) => `## Room ${at}\n\n${paragraph(at).split(' ').slice(0, 96).join(' ')}.`).join('\n\n'),
  );
  const old = before.blocks[13]!;
  // The dearest case: no word of the paragraph stays.
  const changed = rewriteBlock(old, `${'A thick curtain keeps the cold away '.repeat(13)}from the sofa.`, 'person');
  const after = { blocks: before.blocks.with(13, changed) };
  const tokens = (made: Call[]) => {
    const output = made.reduce((sum, { usage }) => sum + usage.completion_tokens, 0);
    return { output, all: made.reduce((sum, { user }) => sum + countTokens(user), output) };
  };

  const full: Call[] = [];
  const partial: Call[] = [];
  for (const code of ['de', 'el', 'sv']) {
    const { blocks } = translationOf(before, (await writer.transcreateBlocks(scope, wholeTask(before, code))).value);
    full.push(...calls.splice(0));
    await writer.transcreateBlocks(scope, {
      ...wholeTask(after, code),
      requests: [{ blockId: old.id, previous: { text: blocks[13]!.text, sourceText: old.text } }],
      kept: new Map(blocks.toSpliced(13, 1).map((block) => [block.id, block])),
    });
    partial.push(...calls.splice(0));
  }
  expect(toMarkdown(bodyOf(before)).match(/\w+/g)!.length).toBeLessThanOrEqual(1200);
  expect(tokens(partial).output / tokens(full).output).toBeLessThan(0.1);
  expect(tokens(partial).all / tokens(full).all).toBeLessThan(0.25);
});
