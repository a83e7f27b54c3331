import { expect, onTestFinished, test } from 'vitest';
import { sentencesOf } from '@/domain/context/sentences';
import { mask } from '@/domain/document/mask';
import { parseMarkdownFile } from '@/domain/import/parse-markdown-file';
import { saveDeepl } from '@/server/context/deepl-settings';
import { transact } from '@/server/database/unit-of-work';
import { estimateWork } from '@/server/writing/estimate-work';
import { callerOf } from '@tests/console/support';
import { FIVE, GERMAN, markdownFile } from '@tests/content/article';
import { openGateway } from '@tests/models/support';
import { startMockProvider } from '@tests/support/mock-provider';
import { workingProject } from '@tests/support/project';
import { editor } from '@tests/support/runtime';
import { translateBlocks } from '@worker/context/translate-blocks';

test.each([
  [
    'paragraph',
    'A **bold**\n[link]({1}) & {2}.',
    ['A <g2>bold</g2> <g1>link</g1> &amp; <x2/>.'],
    'A **bold** [link]({1}) & {2}.',
  ],
  [
    'list',
    '- One\n  more\n  1. [Two](ID_4)\n\n  {1}',
    ['One more', '<g1>Two</g1>'],
    '- One more\n  1. [Two](ID_4)\n\n  {1}',
  ],
  ['table', '| A | 1 |\n| - | - |\n| B | C |', ['A', 'B', 'C'], '| A | 1 |\n| - | - |\n| B | C |'],
  ['list', '*\tOne\n*\tTwo', ['One', 'Two'], '*\tOne\n*\tTwo'],
  ['heading', '## Costs {1}', ['Costs'], '## Costs {1}'],
] as const)('only the words of a %s are sent', (kind, text, xml, back) => {
  const sentences = sentencesOf({ kind, masked: { text, hidden: [] } });
  expect(sentences.xml).toEqual(xml);
  expect(sentences.assemble(xml)).toBe(back);
});

test.each(['!!! note "Take care"\n    It is hot.', ':::tip Take care\nIt is hot.\n:::'])(
  'a callout keeps its first line to itself: %#',
  (text) => {
    const masked = mask({ kind: 'paragraph', text });
    const sentences = sentencesOf({ kind: 'paragraph', masked });
    expect([sentences.xml, sentences.assemble(sentences.xml)]).toEqual([['Take care', 'It is hot.'], masked.text]);
  },
);

const TRANSLATIONS: Record<string, string> = {
  'Keeping a house warm': 'Ein warmes Haus',
  [`${FIVE[0]} <x1/>`]: `${GERMAN[0]} <x1/>`,
  [FIVE[1]!]: GERMAN[1]!,
};
const DESCRIPTION = 'Was jede Art der Heizung gut kann, und was sie von den Menschen verlangt, die mit ihr leben.';
const FILES = { 'warm.md': markdownFile([`${FIVE[0]} \`secret_code\``, FIVE[1]!]) };

async function projectWithDeepl(statusOf = () => 200) {
  const deepl = await startMockProvider(({ path, text }) => {
    if (path.includes('/languages')) return { body: [{ lang: 'en' }, { lang: 'de' }] };
    if (path.includes('/glossaries')) return { body: { glossary_id: 'g-1', dictionaries: [{ target_lang: 'de' }] } };
    const translations = (JSON.parse(text).text as string[]).map((one) => ({ text: TRANSLATIONS[one] ?? DESCRIPTION }));
    return { status: statusOf(), headers: { 'retry-after': '0.01' }, body: { translations } };
  });
  onTestFinished(() => deepl.close());
  const project = await workingProject({ unattended: true });
  const { db, projectId, runtime } = project;
  await transact(db, editor, async (unit) => {
    await saveDeepl(unit, { projectId, key: 'key-1:fx', languages: ['de'], secret: runtime.secret });
    await unit.tx.deeplAccount.update({ where: { projectId }, data: { baseUrl: deepl.url } });
  });
  await project.settle();
  const sent = (method: string, path: string) =>
    deepl.requests
      .filter((one) => one.method === method && one.path.endsWith(path))
      .map(({ text }) => JSON.parse(text));
  return { ...project, deepl, sent, api: callerOf(runtime) };
}

test('DeepL translates its languages with the glossary, which follows each change', async () => {
  const { api, db, projectId, read, page, settle, sent, deepl } = await projectWithDeepl();
  for (const [term, de] of [
    ['heat pump', 'Wärmepumpe'],
    ['radiator', 'Heizkörper'],
  ] as const) {
    await api.glossary.save({ projectId, term, translations: { de }, doNotTranslate: false, note: '' });
    await settle();
  }
  expect(sent('POST', '/glossaries')).toMatchObject([{ dictionaries: [{ entries: 'heat pump\tWärmepumpe' }] }]);
  expect(sent('PUT', '/g-1/dictionaries')).toMatchObject([{ entries: 'heat pump\tWärmepumpe\nradiator\tHeizkörper' }]);

  await read(FILES);
  const german = await page('de');
  expect(german.liveTexts!.slice(2)).toEqual([`${GERMAN[0]} \`secret_code\``, GERMAN[1]]);
  expect(german.approved).toMatchObject({ authorName: 'deepl:translate', hasModelText: true });
  expect(sent('POST', '/translate')).toMatchObject([{ source_lang: 'EN', target_lang: 'DE', glossary_id: 'g-1' }]);
  expect(deepl.requests[0]!.headers.authorization).toBe('DeepL-Auth-Key key-1:fx');
  expect((await api.sync.history({ projectId })).syncs[0]).toMatchObject({
    type: 'glossary_sync',
    state: 'done',
    messages: [{ steps: [{ step: 'started' }, { step: 'dictionaries_sent', count: 1 }, { step: 'completed' }] }],
  });
  expect(await api.engines.deepl({ projectId })).toMatchObject({ hasKey: true, withGlossary: ['de'] });
  expect(JSON.stringify(await db.deeplAccount.findMany())).not.toContain('key-1');
});

test('a spent quota blocks DeepL’s languages alone', async () => {
  const { db, read, page } = await projectWithDeepl(() => 456);
  await read(FILES);
  expect(await db.job.findMany({ where: { status: 'blocked' } })).toMatchObject([
    { language: 'de', errorCode: 'DEEPL_QUOTA' },
  ]);
  expect((await page('fr')).head).not.toBeNull();
});

test('a job that has waited between two requests does not pay for the first again', async () => {
  let count = 0;
  const { db, read, sent } = await projectWithDeepl(() => (++count === 2 ? 429 : 200));
  await read({ 'warm.md': markdownFile(Array.from({ length: 53 }, (_, at) => `${FIVE[1]} ${at}`)) });
  expect(sent('POST', '/translate').map(({ text }) => text.length)).toEqual([50, 5, 5]);
  expect(await db.modelCall.count({ where: { model: 'deepl:translate' } })).toBe(2);
});

test('DeepL’s characters are estimated, booked, and held to the budget', async () => {
  const { runtime, db, projectId, read, sent } = await projectWithDeepl();
  await db.modelPrice.create({ data: { model: 'deepl:translate', input: 25, output: 0 } });
  await read(FILES);
  const [call] = await db.modelCall.findMany({ where: { language: 'de' } });
  const characters = sent('POST', '/translate')[0].text.join('').replace('<x1/>', '').length;
  expect(call).toMatchObject({ inputTokens: characters, cost: expect.closeTo(characters * 25e-6, 9), outcome: 'ok' });
  expect(call).toMatchObject({ masterId: 1, jobId: expect.anything() });

  const source = parseMarkdownFile(FILES['warm.md'], 'warm.md', 'Warm').document;
  const language = await db.projectLanguage.findFirstOrThrow({ where: { code: 'de' } });
  const requests = source.blocks.map(({ id }) => ({ blockId: id }));
  const task = { source, language, requests, kept: new Map(), glossary: [] };
  expect(await estimateWork(runtime, projectId, [{ kind: 'transcreation', task }])).toMatchObject({
    cost: call!.cost,
    models: ['deepl:translate'],
  });

  await db.projectModels.create({ data: { projectId, dailyDollars: call!.cost } });
  const services = { ...runtime, models: openGateway(runtime, projectId).gateway };
  const another = { ...task, requests: requests.slice(1) };
  const scope = { projectId, jobId: 1, masterId: 1, language: language.code, signal: new AbortController().signal };
  await expect(translateBlocks(services, scope, another)).rejects.toMatchObject({
    code: 'BUDGET_SPENT',
  });
  expect(sent('POST', '/translate')).toHaveLength(1);
});
