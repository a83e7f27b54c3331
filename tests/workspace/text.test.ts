import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeDocument } from '@/domain/document/make-document';
import { referenceLabels } from '@/domain/document/mask';
import { globalStatusOf, type PageProgress } from '@/domain/review/article-status';
import { compareDocuments } from '@/domain/review/compare-documents';
import { replacerOf } from '@/domain/review/replace-text';
import { wordDiff } from '@/domain/review/word-diff';

const marked = (before: string, after: string) =>
  wordDiff(before, after)
    .map(({ text, change }) => (change ? `[${change === 'added' ? '+' : '-'}${text}]` : text))
    .join('');

describe('differences', () => {
  test.each([
    ['A small old house.', 'A big new house.', 'A [-small old][+big new] house.'],
    ['我们喜欢温暖的房子', '我们喜欢明亮的房子', '我们喜欢[-温暖][+明亮]的房子'],
    ['東京は冬に寒い', '京都は冬に寒い', '[-東京][+京都]は冬に寒い'],
    ['البيت دافئ جدا', 'البيت بارد جدا', 'البيت [-دافئ][+بارد] جدا'],
  ])('%s is compared word by word', (before, after, expected) => {
    expect(marked(before, after)).toBe(expected);
  });

  test('both versions can be read back from the runs', () => {
    const text = fc.string({ unit: fc.constantFrom('heat ', 'pump', ' ', '\n', '房', '😀', '.'), size: 'large' });
    const property = fc.property(text, text, (before, after) => {
      const runs = wordDiff(before, after);
      const without = (side: string) => runs.map((run) => (run.change === side ? '' : run.text)).join('');
      expect([without('added'), without('removed')]).toEqual([before, after]);
    });
    fc.assert(property, { seed: 5, numRuns: 40 });
  });

  test('a moved block and a lost one are named', () => {
    const of = (...blocks: string[]) =>
      makeDocument({ title: 'T', description: 'D', body: blocks.join('\n\n') }, 'model');
    const changes = compareDocuments(of('a', 'b', 'c', 'd'), of('b', 'c', 'a'));
    expect(changes.map(({ kind, runs }) => `${kind} ${runs[0]!.text}`)).toEqual(['moved a', 'removed d']);
  });
});

function replaced(body: string, find: string, replacement: string, options = {}) {
  const { blocks } = makeDocument({ title: 'T', body }, 'model');
  const result = replacerOf({ find, replacement, matchCase: true, wholeWords: true, ...options })(
    blocks[2]!,
    referenceLabels(blocks),
  );
  return result && (result.isSafe ? result.text : 'unsafe');
}

describe('replacing', () => {
  test.each([
    [
      'code and addresses',
      'A pump, `pump`, [pump](https://x.org/pump), https://pump.org.',
      'pump',
      'fan',
      'A fan, `pump`, [fan](https://x.org/pump), https://pump.org.',
    ],
    ['a code block', '```\npump\n```', 'pump', 'fan', undefined],
    ['code in a list', '- pump\n\n  ```\n  pump\n  ```', 'pump', 'fan', '- fan\n\n  ```\n  pump\n  ```'],
    ['an internal link', 'See [this](ID_12) and ID_12.', 'ID_12', 'that', 'See [this](ID_12) and that.'],
    ['a tag', '<div title="pump">\npump\n</div>', 'pump', 'a<b', '<div title="pump">\na&lt;b\n</div>'],
    ['a list’s numbers', '1. Take 2 steps\n2. Rest', '2', 'two', '1. Take two steps\n2. Rest'],
    ['the number of a hidden part', 'Run `x` 1 time.', '1', 'one', 'Run `x` one time.'],
    ['part of a word', 'pumps and Wärmepump', 'pump', 'fan', undefined],
    ['an entity', 'El C&oacute;digo &amp; más', 'Código', 'Texto', 'El Texto &amp; más'],
    ['an entity’s name', 'Salt &amp; amp', 'amp', 'volt', 'Salt &amp; volt'],
    ['a decomposed letter', 'Un cafe\u0301 noir', 'café', 'thé', 'Un thé noir'],
    ['a line break', 'A heat\npump here', 'heat pump', 'stove', 'A stove here'],
    ['Chinese', '我们的热泵很好', '热泵', '锅炉', '我们的锅炉很好'],
    ['pattern characters', 'Use C++ (v1.0) or v1x0', 'v1.0', '$& {1}', 'Use C++ ($& {1}) or v1x0'],
    ['Markdown in the replacement', 'A pump', 'pump', '*[a]* <b>', 'A \\*\\[a\\]\\* \\<b>'],
    ['a short reference link', 'The [pump] runs.\n\n[pump]: https://x.org', 'pump', 'fan', 'The [fan][pump] runs.'],
    ['markup itself', 'A **big** pump', '**', '', 'unsafe'],
    ['a whole block', 'pump', 'pump', '', 'unsafe'],
  ])('%s', (_name, body, find, replacement, expected) => {
    expect(replaced(body, find, replacement)).toBe(expected);
  });

  test('case and word boundaries can be ignored', () => {
    expect(replaced('ÖLpumpe, öl', 'öl', 'Gas', { matchCase: false, wholeWords: false })).toBe('Gaspumpe, Gas');
  });
});

test('an article’s status follows from its pages', () => {
  const page = (state: PageProgress['state'], more = {}) => ({
    language: 'x',
    isSource: false,
    state,
    hasText: true,
    wasApproved: state === 'approved',
    isLive: state === 'live',
    ...more,
  });
  const source = (state: PageProgress['state']) => page(state, { isSource: true });
  const cases = {
    pending: [],
    generating: [source('writing')],
    generated: [source('waiting')],
    rejected: [source('rejected')],
    transcreating: [source('approved'), page('approved'), page('blocked')],
    ready: [source('approved'), page('approved'), page('skipped')],
    published: [source('live'), page('blocked')],
  };
  expect(Object.values(cases).map((pages) => globalStatusOf(pages, 3, false))).toEqual(Object.keys(cases));
  expect(globalStatusOf(cases.ready, 3, true)).toBe('wave_assigned');
});
