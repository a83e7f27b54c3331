import { describe, expect, test } from 'vitest';
import { carrySourceIdentity } from '@/domain/content/carry-identity';
import { sha256 } from '@/domain/hash';
import { placeFiles } from '@/domain/import/folder-layout';
import { readsAsRevision } from '@/domain/import/merge-base';
import { parseMarkdownFile } from '@/domain/import/parse-markdown-file';
import { writeMarkdownFile } from '@/domain/import/write-markdown-file';
import { readContentFolder } from '@/server/import/read-content-folder';
import { writeFiles } from '@tests/support/project';

const texts = (text: string) => parseMarkdownFile(text, 'a.md', 'Fallback').document.blocks.map((block) => block.text);

describe('layouts', () => {
  test.each([
    [
      ['a/en.md', 'a/FR.md', 'a/zh-hans.md'],
      ['a en', 'a fr', 'a zh-Hans'],
    ],
    [
      ['posts/a.md', 'posts/a.fr.md', 'posts/a.ja.md', 'node.js.md'],
      ['posts/a', 'posts/a fr', 'posts/a ja', 'node.js'],
    ],
    [
      ['en/x/a.md', 'fr/x/a.md', 'pt_BR/x/a.md'],
      ['x/a en', 'x/a fr', 'x/a pt-BR'],
    ],
    [
      ['a.md', 'fr/a.md', 'guides/b.md'],
      ['a', 'a fr', 'guides/b'],
    ],
    [
      ['api/os.md', 'api/it.md', 'api/path.md', 'new.md', 'it/printers.md'],
      ['api/os', 'api/it', 'api/path', 'new', 'it/printers'],
    ],
    [
      ['index.md', 'hr/index.md', 'hr/leave.md', 'sales/index.md', 'fr/index.md'],
      ['index', 'hr/index', 'hr/leave', 'sales/index', 'index fr'],
    ],
    [
      [
        'docs/x/a.md',
        'i18n/fr/docusaurus-plugin-content-docs/current/x/a.md',
        'i18n/it/docusaurus-plugin-content-blog/b.md',
        'web/i18n/fr/docusaurus-plugin-content-docs/version-1.0/a.md',
      ],
      ['docs/x/a', 'docs/x/a fr', 'blog/b it', 'web/versioned_docs/version-1.0/a fr'],
    ],
  ])('%j', (paths, expected) => {
    const placed = [...placeFiles(paths, ['en', 'fr', 'it']).values()];
    expect(placed.map(({ key, language }) => [key, language].join(' ').trim())).toEqual(expected);
  });
});

describe('a file', () => {
  const clean = '---\ntitle: "Código: 1.10"\ndescription: Ça va\n---\n\nText\n';

  test.each([
    ['CRLF', Buffer.from(clean.replaceAll('\n', '\r\n'))],
    ['a byte order mark', Buffer.from(`\uFEFF${clean}`)],
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    [
      'entities, capitals and stray spaces',
      Buffer.from('\n--- \nTitle: "C&oacute;digo: 1.10"\nDescription: >\n  &Ccedil;a\n  va\n---  \nText'),
    ],
    ['TOML', Buffer.from('+++\ntitle = "Código: 1.10"\ndescription = "Ça va"\n+++\nText')],
    ['its title as a heading', Buffer.from('---\ndescription: Ça va\n---\n# Código: *1.10*\n\nText')],
  ])('with %s reads like a clean one', (_, bytes) => {
    const { articles } = readContentFolder(writeFiles({ 'a.md': bytes }), { sourceLanguage: 'en' });
    expect(articles[0]!.source!.document.blocks.map(({ text }) => text)).toEqual(['Código: 1.10', 'Ça va', 'Text']);
  });

  test.each([
    ['---\ntitle: Chauffage : le guide\n---\nText', 'broken at line 2'],
    ['---\ntitle: Open\n\nText', 'never ends'],
    ['---\ntitle:Tight\n---\nText', 'space after the colon'],
    ['---\ntitle:\u00A0Pasted\ndraft: false\n---\nText', 'no-break space after "title:"'],
    ['---\ntitle: [a, b]\n---\nText', 'not plain text'],
    [Buffer.from('Café', 'latin1'), 'save it as UTF-8'],
    ['a'.repeat(4_000_001), 'larger than 4 MB'],
  ])('that is broken gets a message with its name and the cause (%#)', (content, cause) => {
    const { faults } = readContentFolder(writeFiles({ 'bad.md': content }), { sourceLanguage: 'en' });
    expect(faults).toEqual([{ path: 'bad.md', message: expect.stringMatching(new RegExp(`bad\\.md.*${cause}`)) }]);
  });

  test('that links through Jekyll’s tags has plain links', () => {
    const links = '[a]({% post_url 2020-01-01-a %}) [b]({{ site.baseurl }}/b/) [c]({% link docs/c.md %})';
    expect(texts(links).at(-1)).toBe('[a](2020-01-01-a) [b](/b/) [c](docs/c.md)');
  });

  test('that opens with a rule has no front matter', () => {
    expect(texts('---\n\nSome words here.\n\n---\n\nMore')).toEqual([
      'Fallback',
      'Fallback',
      '---',
      'Some words here.',
      '---',
      'More',
    ]);
  });
});

test('a no-break space after a heading’s marks is a space, except in code', () => {
  const text = '#\u00A0Title\n\nText\n##\u00A0Costs\n\n```\n#\u00A0remark\n```\n';
  const { document } = parseMarkdownFile(text, 'a.md', 'A');
  expect(document.blocks.map((block) => block.text)).toEqual([
    'Title',
    'Title',
    'Text',
    '## Costs',
    '```\n#\u00A0remark\n```',
  ]);
  const target = { path: 'a.md', language: 'en', fallbackTitle: 'A', current: text, source: text };
  expect(writeMarkdownFile(document, target)).toBe(text.replace('\u00A0T', ' T').replace('\u00A0C', ' C'));
});

test('such a heading that is stored as a paragraph still matches its file, and keeps its id', () => {
  const text = 'Intro.\n\n##\u00A0Costs\n\nMore.\n';
  const read = (markdown: string) => parseMarkdownFile(markdown, 'a.md', 'A').document;
  const paragraph = { id: 'old', kind: 'paragraph', text: '##\u00A0Costs', by: 'person' } as const;
  const stored = { blocks: read(text).blocks.with(3, { ...paragraph, hash: sha256(paragraph.text) }) };
  const target = { path: 'a.md', language: 'en', fallbackTitle: 'A', current: text, source: text };
  expect(writeMarkdownFile(stored, target)).toBe(text);
  expect(readsAsRevision(read(text), stored)).toBe(true);
  expect(readsAsRevision(read(text.replace('Costs', 'Prices')), stored)).toBe(false);
  expect(carrySourceIdentity(stored, read(text)).blocks[3]).toMatchObject({ id: 'old', kind: 'heading' });
});
