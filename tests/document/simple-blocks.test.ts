import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bodyOf } from '@/domain/document/document';
import { makeDocument } from '@/domain/document/make-document';
import { parseAndRender, renderBlocks, type WrittenBlock } from '@/domain/document/render';
import { renderSimpleBlocks } from '@/domain/document/simple-blocks';

const RUNS = Number(process.env.RENDER_RUNS ?? 2000);

const word = fc.constantFrom('heat', 'Ünï', 'λόγος', '暖房', '7', ' ', ' a ', ' b', 'c ', '. ', ', ');
const oddity = fc.constantFrom(
  ...Array.from('*_`~[]()<>&"\'!^{}|#-+=:;/\\@?.“”€😀\n\t\0\u00A0\u3000\u2028\uFEFF'),
  ...'** *** ~~ `` &amp; &#35; // <b> </b> <!-- --> [^1] [r] [x] [!NOTE] {#id} {:.wide} 1. 2) --- !!! === ::: :::tip'.split(
    ' ',
  ),
  ...'https://a.example/x www.a.example mailto:a@b.example a_b'.split(' '),
  '  ',
  '< ',
);
const odd = fc.constantFrom(
  ...'ID_4 ID_4#x #x /a/b.md https://a.example/?a=1&b=%zz&amp; HTTP://A.example:80 javascript:x data:x /ü'.split(' '),
);
const joined = (item: fc.Arbitrary<string>, maxLength: number, glue = '') =>
  fc.array(item, { minLength: 1, maxLength }).map((items) => items.join(glue));
const path = joined(fc.constantFrom(...Array.from('aZ_0#&./=?-')), 6);
const address = fc.oneof(
  odd,
  path,
  path.map((end) => `https://a${end}`),
  path.map((end) => `http://a.example/${end}`),
);
const { inline } = fc.letrec<{ inline: string; span: string }>((tie) => ({
  inline: joined(tie('span'), 4),
  span: fc.oneof(
    { maxDepth: 3 },
    { arbitrary: word, weight: 20 },
    { arbitrary: oddity, weight: 3 },
    {
      arbitrary: fc.tuple(fc.constantFrom('*', '**', '`'), tie('inline')).map(([mark, text]) => mark + text + mark),
      weight: 2,
    },
    fc.tuple(tie('inline'), address).map(([text, target]) => `[${text}](${target})`),
  ),
}));
const line = fc.oneof(
  inline,
  inline.map((text) => text.trim()),
  inline.map((text) => `A${text}z`),
);
const after = (...marks: string[]) => fc.tuple(fc.constantFrom(...marks), line).map((parts) => parts.join(''));
const row = fc.tuple(line, line).map(([one, two]) => `| ${one} |${two}|`);
const block = fc.oneof(
  { arbitrary: line, weight: 3 },
  after('# ', '## ', '### ', '####### ', '> ', '  ', '    ', '[^1]: ', '[r]: /x '),
  after('## '),
  fc.constantFrom('- ', '* ', '1. ', '07. ').chain((mark) => joined(after(mark), 3, '\n')),
  joined(after('- ', '- ', '* ', '+ ', '1. ', '  - ', '  - ', '   - ', '    - ', '  1. ', '   2. '), 4, '\n'),
  fc
    .tuple(after('- ', '1. '), joined(after('  - ', '   - ', '   1. ', '    * '), 2, '\n'))
    .map((lines) => lines.join('\n')),
  fc
    .tuple(fc.constantFrom('', 'js', 'c++'), joined(line, 2, '\n'))
    .map(([name, code]) => `\`\`\`${name}\n${code}\n\`\`\``),
  fc
    .tuple(row, fc.constantFrom('|-|:-:|', '| :-- | --: |', '|-|', '||-|'), joined(row, 2, '\n'))
    .map((rows) => rows.join('\n')),
  fc.constantFrom('', '___', '```', '<div>', '<pre>', '!!! note', '{% highlight go %}', '{% endhighlight %}', 'A\n==='),
);

/** Blocks as a translation may hold them: not always one element each, and with another language's anchors. */
const loose: fc.Arbitrary<WrittenBlock> = fc
  .record({ text: block, by: fc.constantFrom('person', 'model'), anchor: fc.constantFrom('heat', 'a"b', undefined) })
  .map((given) => ({ ...given, kind: given.text.startsWith('#') ? 'heading' : 'paragraph' }));
const written = joined(block, 6, '\n\n').map((body) => bodyOf(makeDocument({ title: 'Title', body }, 'person')));

test('the short cut for simple blocks gives what the parser gives', { timeout: 600_000 }, () => {
  const taken = new Set<string | undefined>();
  fc.assert(
    fc.property(fc.noBias(fc.oneof(written, fc.array(loose, { maxLength: 6 }))), (blocks) => {
      for (const simple of renderSimpleBlocks(blocks))
        for (const tag of simple?.html.match(/(?<=<)\w+/g) ?? []) taken.add(tag);
      expect(renderBlocks(blocks)).toEqual(parseAndRender(blocks));
    }),
    { seed: 1, numRuns: RUNS },
  );
  expect([...taken]).toEqual(expect.arrayContaining('p h2 ul ol table blockquote a em strong code pre'.split(' ')));
});
