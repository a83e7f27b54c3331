import { once } from 'node:events';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { type Document, toMarkdown } from '@/domain/document/document';
import type { GlossaryTerm } from '@/domain/glossary/term';
import { classifyIntent, INTENTS } from '@/domain/intents';
import { DEFAULT_LANGUAGE_CODES, describeLanguage } from '@/domain/languages';
import { checkDocument } from '@/domain/qa/check-document';
import { SAMPLE_DRAFT, SAMPLE_PATH } from '@/domain/writing/samples';
import type { CategoryText } from '@/domain/writing/tasks';
import { runForge, spawnForge } from '@tests/support/command';
import { answer } from '@worker/demo-model/answer';
import { startDemoModel } from '@worker/demo-model/server';
import { validate } from '@worker/models/judge-answer';
import type { CallScope, ModelGateway } from '@worker/models/model-gateway';
import { createWriter } from '@worker/writing/create-writer';
import { documentOf, house, translationOf, wholeTask } from './support';

const LANGUAGES = [...DEFAULT_LANGUAGE_CODES, 'ar', 'he', 'ja', 'zh-Hans', 'ko', 'ru', 'uk', 'tr', 'nb'];

/** The demo model with no server between, held to its first reply. */
const direct: ModelGateway = {
  async ask(_, request) {
    expect(JSON.parse(request.user).retry).toBeUndefined();
    return validate(request, JSON.parse(answer(request.user)), 'demo');
  },
  close: async () => {},
};
const scope = {} as CallScope;
const writerOf = (code: string) => createWriter(direct, { ...house, language: describeLanguage(code) });

async function transcreate(source: Document, from: string, language: string, glossary: GlossaryTerm[] = []) {
  const { value } = await writerOf(from).transcreateBlocks(scope, { ...wholeTask(source, language), glossary });
  const document = translationOf(source, value);
  const { formality } = describeLanguage(language);
  const findings = checkDocument({
    document,
    language,
    formality,
    glossary,
    source: { document: source, language: from },
  });
  return { text: toMarkdown(document.blocks), findings };
}

const BLOCKS = [
  'A heat pump takes warmth from outside air, even at -15 °C, and\ngives about 3.5 kWh for each one that it uses. It costs €1,200\nmore than a boiler, or 20% of the whole job.',
  '## What it costs {#costs}',
  'Underlined heading\n------------------',
  '- **Survey (first visit):** measure every room.\n  - [x] Check the `flow_temp` setting\n  - [ ] Read [the manual](https://a.example/manual "Manual")\n- Order the _parts_ early!',
  '3. Drain the system before the work starts.\n\n   ```sh\n   drain --all\n\n   refill\n   ```\n4. Fill it again and check the pressure.',
  'Room      | Need (kW) | Note\n:-------- | --------: | ----\nKitchen   | 1.5       | Has a `a \\| b` valve\nBedroom   | 0.8       |',
  '> [!NOTE]\n> The caf&eacute; next door saved money,[^bill] says **https://a.example**, and so can others.',
  '[^bill]: From the energy bills of 2023 and 2024.',
  '<aside markdown="1">\n  <img src="a.png" alt="">\n  The quietest unit stands furthest from the bedroom window.\n  <p>\n— An installer, [in an interview](ID_4)\n  </p>\n</aside>',
  'See ![the outdoor unit](unit.png) and {{< figure >}}, or write to help@a.example.',
];

test.each(LANGUAGES)('a draft in %s passes QA', async (language) => {
  const writer = writerOf(language);
  const [title] = (await writer.proposeTitles(scope, { path: SAMPLE_PATH, existing: [] })).value;
  const { value: document } = await writer.draftArticle(scope, { ...SAMPLE_DRAFT, title: title! });
  expect(checkDocument({ document, language, targetWordCount: 1200, bannedPhrases: house.bannedPhrases })).toEqual([]);
});

test.each(LANGUAGES.slice(1))('real Markdown in %s passes QA, with its numbers and terms', async (language) => {
  const glossary = [{ term: 'heat pump', translations: { [language]: 'Termopompo' }, doNotTranslate: false, note: '' }];
  const { text, findings } = await transcreate(documentOf(BLOCKS.join('\n\n')), 'en', language, glossary);
  expect(findings).toEqual([]);
  for (const part of ['-15 °C', '3.5 kWh', '€1,200', '20%', 'Termopompo', '{#costs}']) expect(text).toContain(part);
});

test('any mix of blocks passes QA', async () => {
  const mixes = fc.shuffledSubarray(BLOCKS, { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(mixes, fc.constantFrom(...LANGUAGES.slice(1)), async (blocks, language) => {
      expect((await transcreate(documentOf(blocks.join('\n\n')), 'en', language)).findings).toEqual([]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('a Chinese source comes out at a fitting length', async () => {
  const { value: source } = await writerOf('zh').draftArticle(scope, {
    ...SAMPLE_DRAFT,
    title: '如何比较两份保修合同',
  });
  for (const language of ['en', 'fi', 'ja']) expect((await transcreate(source, 'zh', language)).findings).toEqual([]);
});

test('its plan follows the topic, and a second batch of titles is new', async () => {
  const writer = writerOf('en');
  const path: CategoryText[] = [];
  while (path.length < 3) path.push((await writer.proposeCategories(scope, { path, existing: [] })).value[0]!);
  expect(path.at(-1)!.name).toBe('Home heating planning for beginners in winter');

  const { value: first } = await writer.proposeTitles(scope, { path, existing: [] });
  const { value: second } = await writer.proposeTitles(scope, { path, existing: first });
  expect(new Set([...first, ...second]).size).toBe(80);
  expect(new Set(first.map(classifyIntent))).toEqual(new Set(INTENTS));
});

async function chat(url: string, content: string, extra: object = {}) {
  const body = JSON.stringify({ model: 'demo', messages: [{ role: 'user', content }], ...extra });
  const response = await fetch(`${url}/chat/completions`, { method: 'POST', body });
  return { status: response.status, ...(await response.json()) };
}

test('the server is repeatable, counts tokens, fills unknown schemas and explains refusals', async () => {
  const model = await startDemoModel();
  onTestFinished(() => model.close());
  const hello = await chat(model.url, 'Hello there.');
  expect(await chat(model.url, 'Hello there.')).toEqual(hello);
  expect(hello.usage.completion_tokens).toBe(Math.ceil(hello.choices[0].message.content.length / 4));
  expect((await chat(model.url, 'Hello there.', { max_tokens: 2 })).choices[0].finish_reason).toBe('length');

  const properties = {
    errors: { type: 'array' },
    level: { enum: ['low', 'high'] },
    score: { type: 'integer', minimum: 1 },
  };
  const schema = { type: 'object', properties, required: Object.keys(properties) };
  const judged = await chat(model.url, 'Judge this.', { response_format: { json_schema: { schema } } });
  expect(JSON.parse(judged.choices[0].message.content)).toEqual({ errors: [], level: 'low', score: 1 });

  const thai = JSON.stringify({ task: 'transcreation', market: { language: 'th (Thai)' }, blocks: [] });
  expect(await chat(model.url, thai)).toMatchObject({
    status: 400,
    error: { message: expect.stringContaining('Thai') },
  });
  expect(await chat(model.url, '{"task":"transcreation"}')).toMatchObject({ status: 400 });
  expect(await chat(model.url, 'Hello.', { stream: true })).toMatchObject({ status: 400 });
});

test('forge demo-model fails as often as it is told, refuses a taken port and stops cleanly', async () => {
  const { child, output, finished } = spawnForge(['demo-model', '--port', '0', '--fail', '0.5', '--delay', '1']);
  await once(child.stdout, 'data');
  const url = output.stdout.trim();
  const statuses = [];
  for (let count = 0; count < 4; count++) statuses.push((await chat(url, 'Hello.')).status);
  expect(statuses).toEqual([200, 500, 200, 500]);

  const [taken, wrong] = await Promise.all([
    runForge(['demo-model', '--port', new URL(url).port]),
    runForge(['demo-model', '--port', '0', '--fail', '20']),
  ]);
  expect(taken).toMatchObject({ code: 1, stderr: expect.stringContaining('choose another') });
  expect(wrong).toMatchObject({
    code: 1,
    stderr: '--fail is not valid; set it to a share from 0 to 1, such as 0.2.\n',
  });
  child.kill();
  expect((await finished).code).toBe(0);
});
