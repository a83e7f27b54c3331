import { expect, test } from 'vitest';
import { checkDocument } from '@/domain/qa/check-document';
import { compareDocuments } from '@/domain/qa/compare/compare-documents';
import { CONCEPT_LANGUAGES, conceptsIn } from '@/domain/qa/lexicon/concepts';
import { CONCEPT_COUNT, readConcepts } from '@/domain/qa/reading/read-concepts';
import { readDocument } from '@/domain/qa/reading/read-document';
import { seeded } from '@/domain/writing/seeded';
import { expansion } from '@/domain/writing/tokens';
import { createProse } from '@worker/demo-model/prose';
import { rewriteMarkdown } from '@worker/demo-model/rewrite-markdown';
import { alignedWith, documentOf, held, heldIn } from './support';

// Model-written, with no name, figure or loanword to tie the two sides together.
const ENGLISH = [
  'The government wants to build new roads and bridges in the north of the country.',
  'Many families have lost their homes, and the children cannot go to school because the water is still too high.',
  'Doctors warn that old people are in danger. The hospital needs more money and more workers before the winter begins.',
  'The police found the stolen car in a forest near the border early in the morning.',
  'Prices have risen quickly this year, but wages remain low.',
];
const FINNISH = [
  'Hallitus haluaa rakentaa uusia teitä ja siltoja maan pohjoisosaan.',
  'Monet perheet ovat menettäneet kotinsa, eivätkä lapset voi mennä kouluun, koska vesi on yhä liian korkealla.',
  'Lääkärit varoittavat, että vanhat ihmiset ovat vaarassa. Sairaala tarvitsee lisää rahaa ja työntekijöitä ennen talven alkua.',
  'Poliisi löysi varastetun auton metsästä rajan läheltä varhain aamulla.',
  'Hinnat ovat nousseet tänä vuonna nopeasti, mutta palkat pysyvät matalina.',
];
const STRANGER = 'Kuningatar lauloi ystävilleen kirkossa kauniin laulun rakkaudesta.';

const check = (blocks: string[]) => heldIn('fi', ENGLISH.join('\n\n'), blocks.join('\n\n'));
const changed = (from: string | RegExp, to: string) => FINNISH.map((block) => block.replace(from, to));

test.for<[string, string[]]>([
  ['as it is', FINNISH],
  ['with two sentences joined', changed('vaarassa. Sairaala', 'vaarassa, ja sairaala')],
  ['with a sentence split', changed(', eivätkä lapset voi', '. Lapset eivät voi')],
  ['with a full stop forgotten', changed('aamulla.', 'aamulla')],
])('a translation passes %s', ([, blocks]) => {
  expect(check(blocks)).toEqual([]);
});

test.for<[string, string[], string]>([
  ['a paragraph replaced by one as long', FINNISH.with(3, STRANGER), 'something other than its source'],
  ['paragraphs swapped', FINNISH.toSpliced(3, 2, FINNISH[4]!, FINNISH[3]!), 'changed places'],
  ['a sentence that is cut and closed', changed(/, eivätkä.*/, '.'), 'only in part'],
  ['a sentence that breaks off', changed(/ liian korkealla.*/, ' ja'), 'break'],
  ['a dropped sentence', changed(/Lääkärit[^.]*\. /, ''), 'Doctors warn'],
  ['an invented sentence', changed('alkua.', `alkua. ${STRANGER}`), 'Kuningatar lauloi'],
])('holds %s', ([, blocks, message]) => {
  expect(check(blocks)).toContainEqual(expect.objectContaining({ message: expect.stringContaining(message) }));
});

test('a forgotten full stop warns', () => {
  const source = documentOf('Title', ENGLISH.join('\n\n'));
  const document = alignedWith(source, documentOf('Otsikko', changed('aamulla.', 'aamulla').join('\n\n')));
  expect(checkDocument({ document, language: 'fi', source: { document: source, language: 'en' } })).toMatchObject([
    { severity: 'warning', message: 'The closing punctuation is missing.' },
  ]);
});

test('a paragraph that says something else does not hide how close the rest of a short text is', () => {
  const english = [
    'On board were Anna Lindqvist, Pedro Alvarez and Marek Kowalski.',
    'Boats from Bergen, Tampere, Gdansk, Dublin, Hamburg and Rotterdam looked for them all night.',
  ];
  const finnish = ['Kyydissä olivat Anna Lindqvist, Pedro Alvarez ja Marek Kowalski.', `”${STRANGER}” Hän hymyili.`];
  expect(heldIn('fi', english.join('\n\n'), finnish.join('\n\n'))).toMatchObject([{ check: 'completeness' }]);
});

test('a short block in a neighbour language is known by its stems', () => {
  expect(check(FINNISH.with(3, 'Politsei leidis varastatud auto metsast piiri lähedalt.'))).toContainEqual(
    expect.objectContaining({ check: 'language', message: expect.stringContaining('Estonian') }),
  );
});

test('a person’s close rendering sets no standard for the model’s blocks beside it', () => {
  const document = {
    ...documentOf('Nordwarm', FINNISH.with(3, STRANGER).join('\n\n'), 'person'),
    unaligned: true as const,
  };
  document.blocks[5] = { ...document.blocks[5]!, by: 'model' };
  const source = { document: documentOf('Nordwarm', ENGLISH.join('\n\n')), language: 'en' };
  expect(held(checkDocument({ document, language: 'fi', source }))).toEqual([]);
});

test('English is still English where its words are common in other languages', () => {
  const text = 'James Whitlock’s late header rescued a draw for ten-man Burnley, ending Liverpool’s run.';
  expect(heldIn('pl', text, text)).toContainEqual(expect.objectContaining({ check: 'untranslated' }));
});

test.for(CONCEPT_LANGUAGES)('%s has a form of every concept', (language) => {
  const { grammar, content } = conceptsIn(language);
  expect([...grammar, ...content].filter((forms) => forms.length === 0 || forms.includes(''))).toEqual([]);
  expect(grammar.length + content.length).toBeLessThan(CONCEPT_COUNT - 40);
});

test.for([
  ['de', 'Landesregierung'],
  ['el', 'κυβερνήσεις'],
  ['ga', 'rialtais'],
  ['lt', 'vyriausybės'],
] as const)('a concept is known in the %s form %s', ([language, word]) => {
  expect(readConcepts(word, language).possible).toContain(readConcepts('government', 'en').likely[0]);
});

function looksClose(seed: number, language: string) {
  const [random, english] = [seeded(`subject ${seed}`), createProse('en')];
  const text = Array.from({ length: 28 }, () => `${english.text(random, 100 + random() * 400)}.`).join('\n\n');
  const rewriting = { prose: createProse(language), random, growth: expansion('en', language), termsIn: () => [] };
  const source = documentOf('Guides', text);
  const other = alignedWith(source, documentOf(rewriting.prose.text(random, 30), rewriteMarkdown(text, rewriting)));
  return compareDocuments(source, 'en', other, readDocument(other), language).isClose;
}

test.each([
  [3, 'ga'],
  [13, 'de'],
  [56, 'nl'],
])('other prose on the same subject is not taken for a close rendering (seed %i, %s)', (seed, language) => {
  expect(looksClose(seed, language)).toBe(false);
});
