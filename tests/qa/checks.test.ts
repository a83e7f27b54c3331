import { describe, expect, test } from 'vitest';
import type { Block } from '@/domain/document/document';
import { rewriteBlock } from '@/domain/document/make-document';
import { checkDocument } from '@/domain/qa/check-document';
import { type Finding, makeReport } from '@/domain/qa/report';
import type { CheckRequest } from '@/domain/qa/subject';
import { ENGLISH, GERMAN, SLOVAK, SLOVENE, TECHNICAL } from './samples';
import { alignedWith, documentOf, held, heldIn } from './support';

const source = documentOf('Heat pumps in Scandinavia', ENGLISH.join('\n\n'));

function checkGerman(
  blocks: string[],
  request: Partial<CheckRequest> = {},
  by: Block['by'] = 'model',
  title = 'Wärmepumpen in Skandinavien',
) {
  const document = { ...documentOf(title, blocks.join('\n\n'), by), unaligned: true as const };
  return checkDocument({ document, language: 'de', source: { document: source, language: 'en' }, ...request });
}

const changed = (from: string | RegExp, to: string) => GERMAN.map((block) => block.replace(from, to));

test('a good translation has no findings', () => {
  expect(checkGerman(GERMAN, { formality: 'formal', bannedPhrases: ['delve into'] })).toEqual([]);
});

test.for<[string, string[], Finding['check'], Finding['severity']]>([
  ['one English paragraph', GERMAN.with(3, ENGLISH[3]!), 'untranslated', 'blocking'],
  [
    'one English sentence',
    changed(/Die Installation dauert[^.]*\./, 'Installation usually takes three days.'),
    'untranslated',
    'doubt',
  ],
  [
    'a Dutch sentence',
    changed(/Die Installation dauert[^.]*\./, 'De installatie duurt meestal niet meer dan drie dagen.'),
    'language',
    'doubt',
  ],
  ['three bullets that became four', changed('- Leise', '- Leise\n- Schön'), 'structure', 'blocking'],
  ['a heading of another level', changed('## Kosten', '### Kosten'), 'structure', 'blocking'],
  ['a dropped table row', changed(/\n\| Helsinki.*/, ''), 'structure', 'blocking'],
  ['a dropped paragraph', GERMAN.toSpliced(1, 1), 'structure', 'blocking'],
  ['merged paragraphs', GERMAN.toSpliced(0, 2, `${GERMAN[0]} ${GERMAN[1]}`), 'structure', 'doubt'],
  ['swapped paragraphs', GERMAN.toSpliced(0, 2, GERMAN[1]!, GERMAN[0]!), 'structure', 'doubt'],
  ['a cut-off paragraph', changed(/ Elektrizität verbraucht.*/, ''), 'completeness', 'doubt'],
  ['a dropped sentence', changed(/Professorin Lindqvist[^.]*\. /, ''), 'completeness', 'doubt'],
  [
    'an invented sentence',
    changed(
      'Heizung.',
      'Heizung. Viele Nachbarn haben sich darüber sehr gefreut und gleich selbst eine solche Anlage bestellt.',
    ),
    'completeness',
    'doubt',
  ],
  ['a changed address', changed('example.org/grants', 'example.org/grant'), 'links', 'blocking'],
  ['a broken link', changed('](https', '] (https'), 'links', 'doubt'],
  ['changed code', changed('--mode eco', '--modus eco'), 'links', 'blocking'],
  ['a changed number', changed('12.500', '15.200'), 'facts', 'doubt'],
  ['a changed month', changed('Oktober', 'November'), 'facts', 'doubt'],
  ['chatter', GERMAN.with(0, `Hier ist die Übersetzung: ${GERMAN[0]}`), 'phrases', 'blocking'],
  ['a repeated sentence', changed(/(Die Installation dauert[^.]*\.)/, '$1 $1'), 'duplicates', 'doubt'],
  ['words that loop', changed('Heizung.', 'Heizung und so und so und so und so.'), 'duplicates', 'doubt'],
  [
    'half of every block',
    GERMAN.map((block) => (/^\p{L}/u.test(block) ? block.slice(0, block.length / 3) : block)),
    'length',
    'blocking',
  ],
])('holds %s', ([, blocks, check, severity]) => {
  expect(checkGerman(blocks)).toContainEqual(expect.objectContaining({ check, severity }));
});

test('only the faulty block is named, so that only it is redone', () => {
  const document = alignedWith(
    source,
    documentOf('Wärmepumpen in Skandinavien', GERMAN.with(3, ENGLISH[3]!).join('\n\n')),
  );
  const findings = checkDocument({ document, language: 'de', source: { document: source, language: 'en' } });
  expect(new Set(findings.map(({ blockId }) => blockId))).toEqual(new Set([source.blocks[5]!.id]));
});

describe('language', () => {
  const english = ENGLISH.slice(0, 2).join('\n\n');

  test('Slovene returned for Slovak fails, as a whole or in one block', () => {
    expect(heldIn('sk', english, SLOVAK.join('\n\n'))).toEqual([]);
    expect(heldIn('sk', english, SLOVENE.join('\n\n'))).toContainEqual(
      expect.objectContaining({
        blockId: null,
        severity: 'blocking',
        message: 'The text is in Slovenian, not Slovak.',
      }),
    );
    expect(heldIn('sk', english, `${SLOVAK[0]}\n\n${SLOVENE[1]}`)).toContainEqual(
      expect.objectContaining({ check: 'language', blockId: expect.any(String) }),
    );
  });

  test('a language that the detector does not know is not failed', () => {
    const faroese =
      'Ein hitapumpa flytur hita úr luftini uttanfyri og inn í húsið, eisini á einum køldum degi um veturin.';
    expect(
      heldIn(
        'fo',
        'A heat pump moves warmth from the air outside into the house, even on a cold day in winter.',
        faroese,
      ),
    ).toEqual([]);
  });

  test('a source may quote another language, but not be written in it', () => {
    const check = (body: string) => held(checkDocument({ document: documentOf('Heat pumps', body), language: 'en' }));
    expect(check(`${english}\n\n> ${GERMAN[0]}\n\nShe said "das ist nicht mehr so wie es war" and left.`)).toEqual([]);
    expect(check(GERMAN.join('\n\n'))).toContainEqual(
      expect.objectContaining({ check: 'language', severity: 'blocking' }),
    );
  });
});

test.for(['de', 'ja', 'ar', 'zh-Hans'] as const)(
  'a good %s translation of technical Markdown is not held',
  (language) => {
    expect(heldIn(language, TECHNICAL.en, TECHNICAL[language])).toEqual([]);
  },
);

test('a link may be localized, but not mistyped', () => {
  const check = (address: string) =>
    heldIn(
      'de',
      '## Costs\n\nSee [this](#costs) and [that](https://example.org/en/help#top).',
      `## Kosten\n\nSiehe [dies](#kosten) und [das](${address}).`,
    );
  expect(check('https://example.org/de/help#top')).toEqual([]);
  expect(check('https://example.org/en/help#to')).toHaveLength(1);
});

describe('a person’s text', () => {
  test('is not judged on length or style, but its facts are', () => {
    const blocks = changed(/Professorin Lindqvist[^.]*\. /, 'Hier ist die Übersetzung: Das weißt du. ');
    expect(checkGerman(blocks, { formality: 'formal' }, 'person')).toEqual([]);
    expect(held(checkGerman(changed('12.500', '15.200'), {}, 'person'))).toHaveLength(1);
  });

  test('that is built differently gets warnings', () => {
    const findings = checkGerman([...changed('- Leise\n', '').toSpliced(3, 1), '## Mehr'], {}, 'person');
    expect(findings.length).toBeGreaterThan(2);
    expect(makeReport(findings, 80).verdict).toBe('qa_warn');
  });
});

describe('terms', () => {
  const term = (name: string, translations = {}) => ({
    term: name,
    translations,
    doNotTranslate: Object.keys(translations).length === 0,
    note: '',
  });

  test.for([
    ['fi', 'lämpöpumppu', 'Lämpöpumpun hinta on laskenut.'],
    ['pl', 'pompa ciepła', 'Cena pompy ciepła spadła.'],
    ['de', 'Wärmepumpe', 'Der Luftwärmepumpenpreis ist gesunken.'],
    ['el', 'αντλία θερμότητας', 'Η τιμή των αντλιών θερμότητας έπεσε.'],
  ] as const)('may be inflected in %s, but not replaced', ([language, wording, text]) => {
    const check = (use: string) =>
      heldIn(language, 'The price of heat pumps has fallen.', text, {
        glossary: [term('heat pump', { [language]: use }), term('pump', { [language]: 'xyzzy' })],
      });
    expect(check(wording)).toEqual([]);
    expect(check('termopumpa')).toMatchObject([{ check: 'terms' }]);
  });

  test('a name stays, and the reader is addressed as chosen', () => {
    expect(checkGerman(GERMAN, { glossary: [term('Nordwarm')] })).toEqual([]);
    expect(checkGerman(changed('Nordwarm', 'Nordwärme'), { glossary: [term('Nordwarm')] })).toEqual([]);
    expect(checkGerman(changed('Nordwarm', 'Südwarm'), { glossary: [term('Nordwarm')] })).toMatchObject([
      { message: '“Nordwarm” must stay as it is.' },
    ]);
    expect(checkGerman(changed('Ihr Haus', 'dein Haus'), { formality: 'formal' })).toMatchObject([{ check: 'terms' }]);
    expect(checkGerman(GERMAN, { formality: 'informal' })).toMatchObject([{ check: 'terms' }]);
  });
});

test.for(['', '???', 'Untitled', '## Wärmepumpen in Skandinavien', GERMAN[1]!])('holds the title %j', (title) => {
  expect(held(checkGerman(GERMAN, {}, 'model', title))).toContainEqual(
    expect.objectContaining({ check: 'metadata', blockId: 'title' }),
  );
});

test('a draft is measured against its target, ends properly and avoids banned phrases', () => {
  const check = (body: string, targetWordCount: number) =>
    checkDocument({
      document: documentOf('Heat pumps', body),
      language: 'en',
      targetWordCount,
      bannedPhrases: ['delve into'],
    }).map(({ check: name, severity }) => `${name} ${severity}`);
  const body = ENGLISH.join('\n\n');
  expect(check(body, 100)).toEqual([]);
  expect(check(body, 1200)).toEqual(['length blocking']);
  expect(check(`${body}\n\nWe now Delve into the reasons why so many of these households have chosen to`, 110)).toEqual(
    ['completeness doubt', 'phrases blocking'],
  );
});

test('a long description only warns, and many warnings do not fail a text', () => {
  const document = documentOf('Heat pumps', ENGLISH.join('\n\n'));
  document.blocks[1] = { ...document.blocks[1]!, by: 'model', text: ENGLISH[1]! };
  const findings = checkDocument({ document, language: 'en' });
  expect(findings).toMatchObject([{ check: 'metadata', severity: 'warning' }]);
  expect(makeReport(Array(200).fill(findings[0]), 80)).toMatchObject({ verdict: 'qa_warn', score: 97 });
  expect(makeReport(findings, 99).verdict).toBe('failed');
});

test('interface strings keep their placeholders, whatever their plural cases', () => {
  const stringsOf = (...texts: string[]) => ({
    blocks: ['en.json', '', ...texts].map((text, at) =>
      rewriteBlock({ id: `key${at}`, kind: at < 2 ? 'label' : 'string' }, text, at < 2 ? 'forge' : 'model'),
    ),
  });
  const english = stringsOf('Hello, {name}!', '{count, plural, one {# file} other {# files}}');
  const plural = '{count, plural, one {# plik} few {# pliki} many {# plików} other {# pliku}}';
  const check = (greeting: string) =>
    checkDocument({
      document: stringsOf(greeting, plural),
      language: 'pl',
      source: { document: english, language: 'en' },
    });
  expect(check('Witaj, {name}!')).toEqual([]);
  expect(check('Witaj, {imię}!')).toMatchObject([{ check: 'links', blockId: 'key2' }]);
});

test.for([
  ['a key’s local name', 'Press <kbd>Ctrl</kbd>.', 'Drücken Sie <kbd>Strg</kbd>.', 0],
  ['another shortcut', 'Press <kbd>Ctrl+C</kbd>.', 'Drücken Sie <kbd>Strg+V</kbd>.', 1],
  ['another option', '```\nnpm test -- --watch\n```', '```\nnpm test -- --force\n```', 1],
  ['a changed command', 'Type <kbd>git push</kbd>.', 'Tippen Sie <kbd>git drücken</kbd>.', 1],
  ['a translated comment', '```sh\n# Start the server\nrun -d\n```', '```sh\n# Den Dienst starten\nrun -d\n```', 0],
  ['code beside a comment', '```sh\n# Start the server\nrun -d\n```', '```sh\n# Den Dienst starten\nrun -e\n```', 1],
  ['a command after a root prompt', '```\n# apt install git\n```', '```\n# apt instal git\n```', 1],
] as const)('in a file, %s', ([, english, german, count]) => {
  expect(heldIn('de', english, german).filter(({ check }) => check === 'links')).toHaveLength(count);
});

test('a short sentence without a small word is known to be untranslated', () => {
  expect(heldIn('de', 'Cheap phones often disappoint.', 'Cheap phones often disappoint.')).toMatchObject([
    { check: 'untranslated' },
  ]);
});
