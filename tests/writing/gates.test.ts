import { describe, expect, test } from 'vitest';
import { bodyOf, descriptionOf } from '@/domain/document/document';
import { mask } from '@/domain/document/mask';
import { splitBlocks } from '@/domain/document/split-blocks';
import { checkBlock } from '@/domain/writing/check-block';
import { checkDraft, draftRules } from '@/domain/writing/check-draft';
import { checkTitles } from '@/domain/writing/check-plans';
import { SAMPLE_DRAFT } from '@/domain/writing/samples';

function check(source: string, reply: string, language = 'de') {
  const block = splitBlocks(source)[0]!;
  return checkBlock(reply, { ...block, masked: mask(block) }, { language });
}

describe('a translated block', () => {
  test.each([
    [
      'code and addresses',
      'Run `npm ci`, see [it](https://a.example).',
      'Siehe [das]({2}), dann {1}.',
      'Siehe [das](https://a.example), dann `npm ci`.',
    ],
    [
      'a gap before an id',
      'See the [guide](ID_845).',
      'Siehe die [Anleitung] (ID_845).',
      'Siehe die [Anleitung](ID_845).',
    ],
    ['a gap before a mark', 'See [it](/a).', 'Siehe [das] ({1}).', 'Siehe [das](/a).'],
    ['a remark on its own line', 'It is warm.', 'Hier ist die Übersetzung:\n\nEs ist warm.', 'Es ist warm.'],
    ['a remark before a colon', 'It is warm.', 'Here is the translation: Es ist warm.', 'Es ist warm.'],
    ['reasoning', 'It is warm.', '<think>German, then.</think>\nEs ist warm.', 'Es ist warm.'],
    ['a wrapping fence', '- one\n- two', '```markdown\n- eins\n- zwei\n```', '- eins\n- zwei'],
    ['a lost heading level', '### Costs', 'Kosten', '### Kosten'],
    ['a date that looks like a list', 'May 1 is a holiday.', '1. Mai ist ein Feiertag.', '1\\. Mai ist ein Feiertag.'],
    ['letters that touch an address', 'See https://a.example now.', 'Siehe{1}jetzt.', 'Siehe https://a.example jetzt.'],
    ['stray spaces', 'It is warm.', ' Es  ist\u200B warm. ', 'Es ist warm.'],
    [
      'a remark that the source has too',
      'As an AI language model, it said.',
      'As an AI language model, sagte es.',
      'As an AI language model, sagte es.',
    ],
  ])('is restored or repaired: %s', (_, source, reply, value) => {
    expect(check(source, reply)).toEqual({ value });
  });

  test.each([
    ['empty', 'It is warm.', ' ', /empty/],
    ['only a mark', 'Run `x` now.', '{1}', /empty/],
    ['only a remark', 'It is warm.', 'Hier ist die Übersetzung:', /remark/],
    ['unclosed reasoning', 'It is warm.', '<think>Es ist', /remark/],
    ['a lost mark', 'Run `x`.', 'Ausführen.', /marks/],
    ['a doubled mark', 'Run `x`.', '{1} und {1}.', /marks/],
    ['an id that was not offered', 'See [it](ID_1).', 'Siehe [das](ID_2).', /ID_2 was not offered/],
    ['a lost link', 'See [it](ID_1).', 'Siehe das.', /links/],
    ['a bare id', 'See [it](ID_1).', 'Siehe das (ID_1).', /not written as/],
    ['a link turned into an image', 'See [it](/a).', 'Siehe ![das]({1}).', /image/],
    ['a made-up address', 'It is warm.', 'Warm, siehe https://a.example.', /address/],
    ['a made-up link', 'It is warm.', 'Es ist [warm](/warm).', /address/],
    ['made-up HTML', 'It is warm.', 'Es ist <b>warm</b>.', /HTML/],
    ['two blocks', 'It is warm.', 'Es ist\n\nwarm.', /exactly one paragraph/],
    ['another kind', 'It is warm.', '## Warm', /exactly one paragraph/],
    ['a fourth bullet', '- a\n- b\n- c', '- a\n- b\n- c\n- d', /items/],
    ['a lost row', '| a |\n| - |\n| b |\n| c |', '| a |\n| - |\n| b |', /rows/],
    ['endless nesting', '> quote', `${'> '.repeat(80)}Zitat`, /nested/],
  ])('is refused: %s', (_, source, reply, problem) => {
    expect(check(source, reply)).toEqual({ problem: expect.stringMatching(problem) });
  });
});

describe('a draft', () => {
  const body = 'The answer.\n\n## Why\n\nSee [this] (ID_2).\n\nMore.\n\nThe end.';
  const draft = (text: string, description = 'The gist.') =>
    checkDraft({ description, body: text }, SAMPLE_DRAFT, draftRules(SAMPLE_DRAFT, 'en'));

  test('loses a remark, a fence and its repeated title, and keeps the title it was given', () => {
    const checked = draft(`Sure! Here is the article:\n\n\`\`\`markdown\n# Another title\n\n${body}\n\`\`\``);
    if ('problem' in checked) throw new Error(checked.problem);
    expect(checked.value.faulty).toEqual([]);
    expect(checked.value.document.blocks.map(({ text }) => text)).toEqual([
      SAMPLE_DRAFT.title,
      'The gist.',
      ...body.replace('] (', '](').split('\n\n'),
    ]);
  });

  test('names the block with an invention, and shows that to no one', () => {
    const checked = draft(body.replace('More.', 'More at [a shop](https://a.example) and [here](ID_99).'));
    if ('problem' in checked) throw new Error(checked.problem);
    const block = bodyOf(checked.value.document)[3]!;
    expect(block.text).toBe('More at a shop and here.');
    expect(checked.value.faulty).toEqual([{ blockId: block.id, feedback: expect.stringContaining('address') }]);
  });

  test('has its description derived when the model’s is unusable', () => {
    const checked = draft(`A heat pump moves heat indoors.\n\n${body}`, 'See https://a.example');
    expect('value' in checked && descriptionOf(checked.value.document)).toBe('A heat pump moves heat indoors.');
  });

  test.each(['', 'I cannot help with that.', `${body}\n\n## Next`, `${body}\n\n<script>x()</script>`])(
    'is refused as a whole: %j',
    (text) => expect(draft(text)).toHaveProperty('problem'),
  );
});

test('titles lose numbering, repeats and bad entries, and too few are refused', () => {
  const titles = Array.from({ length: 45 }, (_, at) => `Question number ${at}`);
  const reply = ['1. "Question number 0"', 'QUESTION NUMBER 0', '', 'See www.a.example', ...titles.slice(1)];
  expect(checkTitles({ titles: reply }, 'en')).toEqual({ value: titles.slice(0, 40) });
  expect(checkTitles({ titles: titles.slice(0, 3) }, 'en')).toHaveProperty('problem');
});
