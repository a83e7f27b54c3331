import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '@/domain/content/edit';
import { decodeText } from '@/domain/decode-text';
import { bodyOf } from '@/domain/document/document';
import { isTranslatable, mask, unmask } from '@/domain/document/mask';
import { placeFiles, translationPath } from '@/domain/import/folder-layout';
import { parseMarkdownFile } from '@/domain/import/parse-markdown-file';
import { writeMarkdownFile } from '@/domain/import/write-markdown-file';
import { syntaxProblem } from '@/domain/strings/check-strings';
import { valueOfText } from '@/domain/strings/keys';
import { nestStrings } from '@/domain/strings/nest-strings';
import { parseStringFile } from '@/domain/strings/parse-string-file';
import { withPluralCases } from '@/domain/strings/plural-cases';
import { writeStringFile } from '@/domain/strings/write-string-file';
import { parseBranch, parseInnerPath, parseRemote, parseServiceUrl } from '@/domain/sync/addresses';
import { detectFrameworks, detectLayout } from '@/domain/sync/detect-layout';
import { stringsPath } from '@/domain/sync/objects';
import { proposeTerms } from '@/domain/sync/propose-terms';

const parse = (text: string) => parseStringFile(text, 'en.json', '{lang}.json');
const write = (current: string, source: string, values: Record<string, string>, removed: string[] = []) =>
  writeStringFile({ current, source, values: new Map(Object.entries(values)), removed: new Set(removed) }, 'de.json');

describe('string files', () => {
  const CLEAN =
    '{\n  "nav": {\n    "home": "Café"\n  },\n  "nav.home": " Two\\nlines",\n  "steps": ["One"],\n  "max": 3\n}\n';

  test('keys are known by their paths, flat or nested', () => {
    expect(bodyOf(parse(CLEAN)).map(({ id, text }) => [id, text])).toEqual([
      ['/nav/home', 'Café'],
      ['/nav.home', '\\u0020Two\\nlines'],
      ['/steps/#0', 'One'],
    ]);
  });

  test.each(
    Object.entries({
      'a byte order mark': Buffer.from(`\uFEFF${CLEAN}`),
      'UTF-16 and CRLF': Buffer.from(`\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`, 'utf16le'),
      'escaped accents on one line': Buffer.from(JSON.stringify(JSON.parse(CLEAN)).replace('é', '\\u00e9')),
    }),
  )('a file saved with %s reads the same', (_, bytes) => {
    expect(parse(decodeText(bytes, 'en.json'))).toEqual(parse(CLEAN));
  });

  test.each([
    ['{\n"a": "x",\n"a": "y"}', 'line 3 of en.json repeats "a"'],
    ['{\n"a": "x",\n}', 'not valid JSON at line 3'],
    ['{"a": ', 'ends in the middle'],
    ['["a"]', 'holds no keys'],
    ['{"a":'.repeat(100_000), 'nested too deeply'],
  ])('a broken file is refused with its cause: %#', (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });

  test('writing changes only the keys that changed, and puts a new one beside its neighbour', () => {
    const source = '{"a": "A", "b": "B", "group": {"x": "X"}, "z": "Z"}';
    const current = '{\r\n\t"z" : "Z\\u00e4",\r\n\r\n\t"a": "alt",\r\n\t"gone": "weg",\r\n\t"own": 1\r\n}';
    expect(write(current, source, { '/z': 'Zä', '/a': 'neu', '/b': 'B2', '/group/x': 'X2' }, ['/gone'])).toBe(
      '{\r\n\t"z" : "Z\\u00e4",\r\n\r\n\t"a": "neu",\r\n\t"b": "B2",\r\n\t"group": {\r\n\t\t"x": "X2"\r\n\t},\r\n\t"own": 1\r\n}',
    );
  });

  test('a text that the source has made a group becomes one, and the reverse', () => {
    const [text, group] = ['{"save": "Sichern", "z": "Z"}', '{"save": {"label": "Sichern"}, "z": "Z"}'];
    expect(JSON.parse(write(text, group, { '/save/label': 'Sichern' }, ['/save']))).toEqual(JSON.parse(group));
    expect(write(group, text, { '/save': 'Sichern' }, ['/save/label'])).toBe(text);
    // What is not Forge's to remove stays.
    expect(write(text, group, { '/save/label': 'Sichern' })).toBe(text);
  });

  test('any file of strings survives being read, written afresh and nested', () => {
    const text = fc.string({ unit: 'binary', minLength: 1 });
    const key = fc.oneof(fc.string(), fc.constantFrom('__proto__', 'a/b', '#0', '~1', '0'));
    const { tree } = fc.letrec((tie) => ({
      tree: fc.dictionary(key, tie('value'), { minKeys: 1, maxKeys: 3 }),
      value: fc.oneof({ maxDepth: 2 }, text, tie('tree'), fc.array(text, { minLength: 1, maxLength: 3 })),
    }));
    fc.assert(
      fc.property(tree, (strings) => {
        const source = `${JSON.stringify(strings, null, 2)}\n`;
        const document = parse(source);
        const values = Object.fromEntries(bodyOf(document).map((block) => [block.id, valueOfText(block.text)]));
        expect([write('', source, values), write(source, source, values)]).toEqual([source, source]);
        expect(nestStrings(document)).toBe(JSON.stringify(strings));
      }),
      { seed: 8, numRuns: 150 },
    );
  });

  test('archived keys are kept, but a list is replaced whole', () => {
    const earlier = { list: ['A', 'B', 'C'], gone: [' D\n'] };
    expect(JSON.parse(nestStrings(parse('{"list": ["A", "C"]}'), earlier))).toEqual({
      list: ['A', 'C'],
      gone: [' D\n'],
    });
  });

  test('an edit in the console changes a key’s text, and never its structure', () => {
    const edited = applyEdits(parse(CLEAN), { texts: { '/nav/home': '# 1. Home' } }, { by: 'Editor', at: '' });
    expect(JSON.parse(nestStrings(edited))).toEqual({
      nav: { home: '# 1. Home' },
      'nav.home': ' Two\nlines',
      steps: ['One'],
    });
  });

  test.each([
    ['Hello {{name}}, {n} of %d <b>new</b>\\n', 'Hello {1}, {2} of {3} {4}new{5}{6}'],
    [
      '{n, plural, =0 {No files} one {# file} other {# files by {who}}}',
      '{1}No files{2}{3} file{4}{5} files by {6}{7}',
    ],
    ['{g, select, her {She} other {They}} paid {sum, number, ::currency/EUR}', '{1}She{2}They{3} paid {4}'],
    ['{{name}} 🙂 has {n, plural, one {one} other {many}}', '{1} 🙂 has {2}one{3}many{4}'],
    ['{code, select, 500 {Broken} 404 {Gone} other {Odd}}', '{1}Broken{2}Gone{3}Odd{4}'],
    ['50% discount', '50% discount'],
  ])('the model sees only the words of %s', (text, shown) => {
    const masked = mask({ kind: 'string', text });
    expect([masked.text, unmask(masked.text, masked.hidden)]).toEqual([shown, text]);
  });

  test('placeholders must survive, and plurals gain the forms of the language', () => {
    const plural = '{n, plural, one {# file} other {# files}}';
    expect(isTranslatable({ kind: 'string', text: '{{name}}: {count}' })).toBe(false);
    expect(syntaxProblem('Hallo {{ name }}', 'Hi {{name}}')).toBeUndefined();
    expect(syntaxProblem('Hallo {{Name}}', 'Hi {{name}}')).toContain('{{name}} is missing');
    expect(syntaxProblem('{n, plural, one {# Datei} andere {# Dateien}}', plural)).toContain('broken');
    expect(withPluralCases(plural, 'fr')).toBe(plural);
    expect(withPluralCases(plural, 'pl')).toBe(
      '{n, plural, one {# file} many {# files} few {# files} other {# files}}',
    );
  });
});

describe('Markdown files', () => {
  function rewrite(current: string, texts: Record<number, string>) {
    const { document } = parseMarkdownFile(current, 'a.md', 'A');
    const byId = Object.fromEntries(Object.entries(texts).map(([at, text]) => [document.blocks[Number(at)]!.id, text]));
    const edited = applyEdits(document, { texts: byId }, { by: 'Editor', at: '' });
    return writeMarkdownFile(edited, { path: 'a.md', language: 'en', fallbackTitle: 'A', current, source: current });
  }

  test.each([
    [
      '---\n# note\nTitle: >\n  Old\nz: [1,  2]\n---\nText.\n',
      '---\n# note\nTitle: "Chauffage : le guide"\nz: [1,  2]\n---\nText.\n',
    ],
    [
      "+++\r\ntitle = 'Old' # note\r\n[extra]\r\ntitle = 'x'\r\n+++\r\nText.",
      '+++\r\ntitle = "Chauffage : le guide" # note\r\n[extra]\r\ntitle = \'x\'\r\n+++\r\nText.',
    ],
    ['# Old {#top}\nText.\n', '# Chauffage : le guide {#top}\nText.\n'],
    ['Text.\n', '---\ntitle: "Chauffage : le guide"\n---\n\nText.\n'],
  ])('a new title leaves the rest of the file alone: %#', (before, after) => {
    expect(rewrite(before, { 0: 'Chauffage : le guide' })).toBe(after);
  });

  test('spacing and Hugo’s references stay', () => {
    const file = '# Title\n\n\n## Costs\nSee [this]({{< ref "b.md" >}}).\n\n\n\nEnd.';
    expect(rewrite(file, { 3: 'Read [that](b.md).' })).toBe(file.replace('See [this]', 'Read [that]'));
  });

  test.each(['a/en.md', 'a.en.md', 'en/guides/a.md', 'en.md', 'guides/a.md'])(
    'a translation of %s lands in its article',
    (path) => {
      const { key } = placeFiles([path], ['en', 'pt-BR']).get(path)!;
      const translated = translationPath(path, key, 'pt-BR', false);
      expect(placeFiles([path, translated], ['en', 'pt-BR']).get(translated)).toEqual({ key, language: 'pt-BR' });
    },
  );
});

describe('connecting', () => {
  test.each([
    '--upload-pack=true',
    'ext::true',
    'ssh://-oProxyCommand=true/x',
    'git@-host:x',
    'git@host:-x',
    'ftp://example.org/a',
    'https://me:pw@example.org/a.git',
    'http://example.org/a.git',
  ])('%s is no remote', (address) => expect(() => parseRemote(address)).toThrow(/; /));

  test('addresses and paths are taken as people type them, and lead nowhere else', () => {
    expect(
      [' github.com/team/site/', 'git@example.org:team/site.git', 'file:///srv/site.git'].map(parseRemote),
    ).toEqual(['https://github.com/team/site', 'git@example.org:team/site.git', '/srv/site.git']);
    expect([parseServiceUrl('blog.example.org/'), parseInnerPath('.\\content\\blog/')]).toEqual([
      'https://blog.example.org',
      'content/blog',
    ]);
    expect(() => parseInnerPath('content/../..')).toThrow('leads outside');
    expect(() => parseBranch('--force')).toThrow('not the name of a branch');
    expect(['{lang}.json', 'i18n/{lang}/nav.json', 'app_{lang}.json'].map((name) => stringsPath(name, 'de'))).toEqual([
      'strings/de/index.json',
      'strings/de/i18n/nav.json',
      'strings/de/app.json',
    ]);
  });

  test('the framework, the layout and terms are proposed', () => {
    const paths = [
      'package.json',
      'README.md',
      'docs/a.md',
      'public/locales/en/nav.json',
      'messages/en.json',
      'themes/x/en.json',
    ];
    expect(detectFrameworks(paths, '{"dependencies": {"next": "1", "next-intl": "1"}}')).toEqual([
      'Next.js',
      'next-intl',
    ]);
    expect(detectLayout(paths, 'en')).toEqual({
      contentFolder: 'docs',
      stringFiles: ['public/locales/{lang}/*.json', 'messages/{lang}.json'],
    });
    const source = parse(
      '{"a": "Workspace", "b": "Link the workspace to GitHub", "c": "No GitHub workspace", "d": "GitHub is down"}',
    );
    const document = parse('{"a": "Espace de travail", "b": "Lier à GitHub", "d": "GitHub est en panne"}');
    expect(proposeTerms([{ source, translations: [{ language: 'fr', document }] }])).toMatchObject([
      { term: 'Workspace', translations: { fr: 'Espace de travail' } },
      { term: 'GitHub', doNotTranslate: true },
    ]);
  });
});
