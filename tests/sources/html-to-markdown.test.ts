import { expect, test } from 'vitest';
import { bodyOf } from '@/domain/document/document';
import { makeDocument } from '@/domain/document/make-document';
import { renderBlocks } from '@/domain/document/render';
import { extractArticle } from '@/domain/extraction/extract-article';
import { htmlToMarkdown } from '@/domain/extraction/html-to-markdown';
import { parseHtml } from '@/domain/extraction/parse-html';
import { prose } from './mock-site';

test.each([
  ['<p>#&nbsp;1 in sales</p>', '<p>#\u00A01 in sales</p>'],
  ...['s', 'del', 'sub', 'sup'].map((tag) => Array(2).fill(`<p><${tag}>2*3*4 [a](b) _x_</${tag}></p>`)),
  ['<p><s><br>2*3*4 <b>now</b></s></p>', '<p><s>2*3*4 <strong>now</strong></s></p>'],
  ['<pre>a\n  ```\n# b</pre>', '<pre><code>a\n  ```\n# b\n</code></pre>'],
  ['<pre><div>a = 1</div><div><br></div><div>b = 2</div></pre>', '<pre><code>a = 1\n\nb = 2\n</code></pre>'],
  [
    '<pre><code class="language-js">a<br>b</code><button>Copy</button></pre>',
    '<pre><code class="language-js">a\nb\n</code></pre>',
  ],
])('an own page’s %j reads the same once rendered', (html, expected) => {
  const body = htmlToMarkdown(parseHtml(html).body, 'https://example.org/');
  expect(renderBlocks(bodyOf(makeDocument({ title: 'A', body }, 'person'))).html.trim()).toBe(expected);
});

test('a WordPress verse is prose, with its lines, links and images', () => {
  const verse = '<pre class="wp-block-verse">Roses are <a href="/r">red</a>\n- and\nblue<br><img src="/a.png"></pre>';
  const page = `<title>Mill</title><article><p>${prose('the mill').join('</p><p>')}</p>${verse}</article>`;
  const { content } = extractArticle(page, { url: 'https://example.org/' });
  expect(htmlToMarkdown(content!, 'https://example.org/')).toContain(
    '\n\nRoses are [red](https://example.org/r)  \n\\- and  \nblue  \n![](https://example.org/a.png)',
  );
});
