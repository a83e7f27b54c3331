import { expect, test } from 'vitest';
import { z } from 'zod';
import { bodyOf } from '@/domain/document/document';
import { rewriteBlock } from '@/domain/document/make-document';
import { transcreationPrompt } from '@/domain/writing/block-prompts';
import { draftPrompt } from '@/domain/writing/draft-prompt';
import { piecesOf } from '@/domain/writing/pieces';
import { SAMPLE_DRAFT } from '@/domain/writing/samples';
import type { TranscreationTask } from '@/domain/writing/tasks';
import { INTENT_BRIEFS, templateOf, varietyOf } from '@/domain/writing/variety';
import { REPLY_SCHEMAS } from '@/domain/writing/wire';
import { documentOf, house, wholeTask } from './support';

function promptFor(task: TranscreationTask) {
  return transcreationPrompt(house, task, piecesOf(task.source, task.requests));
}

test('every article and language shares the system prompt, and languages share the article too', () => {
  const source = documentOf('It is warm.');
  const [german, polish] = [promptFor(wholeTask(source, 'de')), promptFor(wholeTask(source, 'pl'))];
  expect(promptFor(wholeTask(documentOf('It is cold.'), 'fr')).system).toBe(german.system);
  expect(polish.user.split('"market"')[0]).toBe(german.user.split('"market"')[0]);
  expect(JSON.parse(polish.user).market).toEqual({
    language: 'pl (Polish)',
    country: 'Poland',
    currency: 'PLN',
    city: 'Warszawa',
    formality: 'informal',
  });
});

test('a prompt carries only the glossary terms that occur', () => {
  const term = { translations: {}, doNotTranslate: false, note: '' };
  const glossary: TranscreationTask['glossary'] = [
    { ...term, term: 'heat pump', translations: { de: 'Wärmepumpe', fr: 'pompe à chaleur' } },
    { ...term, term: 'boiler', translations: { de: 'Kessel' } },
    { ...term, term: 'Forge', doNotTranslate: true, note: 'The product.' },
  ];
  const { user } = promptFor({ ...wholeTask(documentOf('Forge likes `boiler`.'), 'de'), glossary });
  expect(JSON.parse(user).glossary).toEqual([
    { term: 'heat pump', use: 'Wärmepumpe' },
    { term: 'Forge', use: 'Forge', note: 'The product.' },
  ]);
});

test('a changed block comes with the title, its neighbours and its earlier translation, all masked alike', () => {
  const source = documentOf(
    'Far away.\n\nBefore `secret`.\n\nRun `a` and then `b` at noon.\n\nAfter.\n\nFar away too.',
  );
  const [, before, changed] = bodyOf(source);
  const { user } = promptFor({
    ...wholeTask(source, 'de'),
    kept: new Map([[before!.id, rewriteBlock(before!, 'Vorher `secret`.', 'person')]]),
    requests: [
      {
        blockId: changed!.id,
        previous: { text: '`b` nach `a`, siehe https://old.example', sourceText: 'Run `a` and then `b` at night.' },
        feedback: 'Keep `b`.',
      },
    ],
  });
  expect(JSON.parse(user)).toMatchObject({
    title: 'Heat pumps',
    blocks: [
      { context: 'Vorher ….' },
      {
        n: 1,
        text: 'Run {1} and then {2} at noon.',
        previous: '{2} nach {1}, siehe …',
        was: '…then {2} at night.',
        feedback: 'Keep {2}.',
      },
      { context: 'After.' },
    ],
  });
});

test('variety follows from the article, and uses every voice, angle and template', () => {
  const all = Array.from({ length: 200 }, (_, id) =>
    varietyOf({ ...SAMPLE_DRAFT, masterId: id, category: { id, template: null, path: [] } }),
  );
  const distinct = (key: keyof (typeof all)[number]) => new Set(all.map((variety) => variety[key]));
  expect([distinct('voice').size, distinct('angle').size, distinct('template').size]).toEqual([6, 6, 8]);
  const faqs = all.map(({ faq }) => faq);
  expect([Math.min(...faqs), Math.max(...faqs)]).toEqual(INTENT_BRIEFS.how_to.faq);
  expect(all.every(({ words }) => Math.abs(words - 1200) <= 100)).toBe(true);
  expect(distinct('temperature').size).toBeGreaterThan(10);
  expect(draftPrompt(house, SAMPLE_DRAFT)).toEqual(draftPrompt(house, { ...SAMPLE_DRAFT }));
  expect(templateOf({ id: 1, template: 'G' })).toBe('G');
});

test.each(Object.entries(REPLY_SCHEMAS))('the %s schema suits every provider’s strict mode', (_, schema) => {
  const visit = (node: z.core.JSONSchema.JSONSchema) => {
    const { type, properties = {}, required = [], additionalProperties, items, enum: _, $schema: __, ...rest } = node;
    expect(rest).toEqual({});
    expect(required).toEqual(Object.keys(properties));
    expect(additionalProperties).toBe(type === 'object' ? false : undefined);
    for (const child of [...Object.values(properties), items]) if (child) visit(child as typeof node);
  };
  visit(z.toJSONSchema(schema));
});
