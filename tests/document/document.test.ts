import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bodyOf, descriptionOf, toMarkdown } from '@/domain/document/document';
import { makeDocument } from '@/domain/document/make-document';
import { isTranslatable, mask, referenceLabels, unmask } from '@/domain/document/mask';
import { listReferences, resolveReferences } from '@/domain/document/references';
import { renderBlocks } from '@/domain/document/render';
import { splitBlocks } from '@/domain/document/split-blocks';

const blocksOf = (body: string) => bodyOf(makeDocument({ title: 'Title', body }, 'person'));
const html = (body: string) => renderBlocks(blocksOf(body)).html;
const masked = (body: string) => mask(blocksOf(body)[0]!, referenceLabels(blocksOf(body))).text;

const PIECES = [
  'word',
  'Ünï ',
  ' ',
  '\n',
  '\n\n',
  '- ',
  '1. ',
  '> ',
  '# ',
  '```',
  '`',
  '    ',
  '|a|b|\n|-|-|\n',
  '**',
  '[',
  ']',
  '](',
  ')',
  '{1}',
  '{',
  '}',
  '\\',
  '<div>',
  '</div>',
  '<code>',
  'https://a.example/x',
  '[^n]',
  '[^n]: ',
  '[r]: /x',
  '---',
  'ID_4',
];
const markdownText = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' })
  .map((pieces) => pieces.join(''));

describe('blocks', () => {
  test('each top-level element is one block, exactly as written', () => {
    const parts = [
      '## Costs',
      'Text[^1]\nmore',
      '- a\n\n  - b',
      '```js\na\n\n\nb\n```',
      '|a|\n|-|\n|1|',
      '> q',
      '<div>x</div>',
      '---',
      '[r]: /x',
      '[^1]: note\n\n    more',
    ];
    const blocks = splitBlocks(parts.join('\n\n').replaceAll('\n', '\r\n'));
    expect(blocks.map((block) => block.text)).toEqual(parts);
    expect(blocks.map((block) => block.kind).join(' ')).toBe(
      'heading paragraph list code table quote html rule definition footnote',
    );
  });

  test('splitting loses no character', () => {
    fc.assert(
      fc.property(markdownText, (text) => {
        expect(toMarkdown(splitBlocks(text)).replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  test('equal blocks get different ids', () => {
    expect(new Set(blocksOf('a\n\na\n\na').map((block) => block.id)).size).toBe(3);
  });

  test('a missing description comes from the first paragraph', () => {
    const document = makeDocument(
      {
        title: 'T',
        body: '## H\n\n[![Version badge][badge]][url] [![Build][b]][u]\n\nA **heat pump** [moves][m] [heat](/x) indoors.',
      },
      'person',
    );
    expect(descriptionOf(document)).toBe('A heat pump moves heat indoors.');
  });

  test('a template tag is no description', () => {
    const body = '{% include a-long-notice.html %}\n\nA heat pump moves heat indoors.';
    expect(descriptionOf(makeDocument({ title: 'T', body }, 'person'))).toBe('A heat pump moves heat indoors.');
  });

  test('text that is too long or too deep is refused', () => {
    expect(() => splitBlocks('<b>'.repeat(100_000))).toThrow('open at once');
    expect(() => splitBlocks('a'.repeat(1_000_001))).toThrow('longer than');
    expect(() => splitBlocks(`${'>'.repeat(50_000)} a`)).toThrow('nested too deeply');
  });
});

describe('masking', () => {
  test.each([
    [
      'Run `a b` at [the site](https://a.example/x_(y) "Tip") or https://b.example.',
      'Run {1} at [the site]({2} "Tip") or {3}.',
    ],
    [
      'See [this](ID_845), <kbd>Ctrl</kbd> and <b class="x">bold</b> for {{name}}',
      'See [this](ID_845), {1} and {2}bold{3} for {4}',
    ],
    ['- step\n\n  ```sh\n  rm x\n\n  ls\n  ```\n- next', '- step\n\n  {1}\n- next'],
    ['Read [docs] and [more][docs], [sic].\n\n[docs]: /x', 'Read [docs]{1} and [more]{2}, [sic].'],
    ['- a ` tick\n- some `code`', '- a ` tick\n- some {1}'],
    ['Add a <script> tag here', 'Add a {1} tag here'],
    ['[![Logo](a.png)](b.md) mail a@b.example', '[![Logo]({1})]({2}) mail {3}'],
  ])('hides code and addresses in %j', (text, expected) => {
    expect(masked(text)).toBe(expected);
  });

  test('unmasking restores every block exactly', () => {
    fc.assert(
      fc.property(markdownText, (text) => {
        for (const block of splitBlocks(text)) {
          const { text: shown, hidden } = mask(block);
          expect(unmask(shown, hidden)).toBe(block.text);
        }
      }),
      { seed: 2, numRuns: 3000 },
    );
  });

  test('a lost, doubled or invented mark is refused', () => {
    expect(['{1}', '{1} {1}', '{1} {3}'].map((text) => unmask(text, ['a', 'b']))).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  test('blocks without words are not translated', () => {
    expect(blocksOf('```\nwords here\n```\n\n![](a.png)\n\n</div>\n\n## Words').map(isTranslatable)).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });
});

describe('rendering', () => {
  test('Markdown inside HTML is rendered', () => {
    const out = html(
      '<aside markdown="1" class="q">\n    Some _words_\n  <p markdown="1">\n— [Name](https://a.example)\n  </p>\n</aside>',
    );
    expect(out.replace(/\s*\n\s*/g, '')).toBe(
      '<aside><p>Some <em>words</em></p><p>— <a href="https://a.example">Name</a></p></aside>',
    );
  });

  test('scripts, handlers and script addresses never reach the page', () => {
    const out = html(
      '<script>alert(1)</script>\n\n<img src="a.png" onerror="x()"> <a href="javascript:x()">a</a> <p style="position:fixed">b</p>',
    );
    expect(out).not.toMatch(/script|alert|onerror|position/);
  });

  test('angle brackets that are no HTML stay text', () => {
    expect(html('A List<String> of C&oacute;digo')).toBe('<p>A List&lt;String&gt; of Código</p>\n');
  });

  test('a dropped element that is never closed takes no text with it', () => {
    expect(html('Use a <select> here.\n\nKept <select><option>x</option></select>.')).toBe(
      '<p>Use a &lt;select&gt; here.</p>\n<p>Kept .</p>\n',
    );
    for (const tag of ['<iframe src="https://a.example" />', '<video src="a.mp4">', '<svg/>']) {
      expect(html(`${tag}\n\nKept.\n\n<video src="b.mp4">\nGone.</video>`).trim()).toBe('<p>Kept.</p>');
    }
  });

  test.each(['{#setup}', '{ #setup }', '{: #setup .wide }'])('a heading may name its anchor as %s', (anchor) => {
    expect(html(`## Set up ${anchor}`)).toBe('<h2 id="setup">Set up</h2>\n');
  });

  test('attribute lists are left out, and other braces stay', () => {
    expect(html('[a](/a){ target="_blank" .b } {:ok, x} {.c}\n{: .notice}')).toBe(
      '<p><a href="/a">a</a> {:ok, x} {.c}\n</p>\n',
    );
  });

  test.each([
    ['{% highlight ruby linenos %}', '{% endhighlight %}'],
    ['{{< highlight ruby >}}', '{{< /highlight >}}'],
  ])('%s opens code, which no model sees', (opening, closing) => {
    const body = `Run this:\n${opening}\n# a remark\n\n  puts *a*\n${closing}`;
    expect(blocksOf(body).map(isTranslatable)).toEqual([true, false]);
    expect(html(body)).toContain('<code class="language-ruby"># a remark\n\n  puts *a*\n</code>');
  });

  test('the text under an MkDocs callout is prose, and its keyword is hidden', () => {
    const body = '!!! note "Mind"\n\n    Some *words*.\n\n    ```sh\n    ls\n    ```';
    expect(masked(body)).toBe('{1} "Mind"\n\n    Some *words*.\n\n    {2}');
    expect(html(body).replaceAll('\n', '')).toBe(
      '<blockquote class="callout"><p><strong>Mind</strong></p><p>Some <em>words</em>.</p><pre><code class="language-sh">ls</code></pre></blockquote>',
    );
  });

  test.each([
    [':::tip\n\nSome words.\n\n:::', '<p>Some words.</p>'],
    ['::: warning Mind *this*\nSome words.\n:::', '<p><strong>Mind <em>this</em></strong></p><p>Some words.</p>'],
    [':::note[Mind]\n- One\n- Two\n:::', '<p><strong>Mind</strong></p><ul><li>One</li><li>Two</li></ul>'],
    ['::::info\n:::tip\nIn.\n:::\n::::', '<blockquote class="callout"><p>In.</p></blockquote>'],
  ])('%j is a callout, whose keyword is hidden', (callout, inside) => {
    expect(html(`${callout}\n\nAfter.`).replaceAll('\n', '')).toBe(
      `<blockquote class="callout">${inside}</blockquote><p>After.</p>`,
    );
    expect(masked(callout)).not.toMatch(/tip|warning|note|info/);
  });

  test('colons that open no callout stay', () => {
    expect(html('::: heating.pumps\n\n:::\n\n```\n:::tip\n```')).toBe(
      '<p>::: heating.pumps</p>\n<p>:::</p>\n<pre><code>:::tip\n</code></pre>\n',
    );
  });

  test('a translated heading keeps the anchor of its source', () => {
    const [heading, link] = blocksOf('# Kosten\n\n[a](#costs) [b](#kosten) [c](#gone)');
    const out = resolveReferences(renderBlocks([{ ...heading!, anchor: 'costs' }, link!]).html, () => undefined);
    expect(out).toBe(
      '<h2 id="costs"><span id="kosten"></span>Kosten</h2>\n<p><a href="#costs">a</a> <a href="#kosten">b</a> c</p>\n',
    );
  });

  test('a link that leads nowhere becomes text, and such an image is left out', () => {
    const body = html('[a](ID_1) [b](gone.md) [c](https://a.example)\n\n![x](gone.png)');
    expect(listReferences(body).map(({ address }) => address)).toEqual(['gone.png', 'ID_1', 'gone.md']);
    expect(
      resolveReferences(body, ({ address }) => (address === 'ID_1' ? { address: '../a/' } : undefined)).trim(),
    ).toBe('<p><a href="../a/">a</a> b <a href="https://a.example">c</a></p>');
  });
});
