import { expect, test } from 'vitest';
import { termsIn } from '@/domain/glossary/terms-in';
import { findChatter } from '@/domain/qa/chatter';
import { mendText } from '@/domain/qa/mend';
import { heldIn } from './support';

test.for([
  ['de', 'Zwei  Wörter\u200B , ein Satz . ', 'Zwei Wörter, ein Satz.'],
  ['de', '-   eins  \n    zwei\n\n| a  | b |', '-   eins  \n    zwei\n\n| a  | b |'],
  ['en', 'Use .NET or a .env file', 'Use .NET or a .env file'],
  ['fa', 'می\u200Cخواهم 👩\u200D💻', 'می\u200Cخواهم 👩\u200D💻'],
  ['fr', 'Chauffage: le «guide» ? Oui!', 'Chauffage\u00A0: le «\u00A0guide\u00A0»\u202F? Oui\u202F!'],
  ['fr', 'À 12:30 &amp; :smile: ![a]({1})\n|:--|--:|', 'À 12:30 &amp; :smile: ![a]({1})\n|:--|--:|'],
  ['fr-CA', 'Note: quoi ?', 'Note\u00A0: quoi?'],
])('mends %s %j, and once is enough', ([language, text, mended]) => {
  expect(mendText(text!, language!)).toBe(mended);
  expect(mendText(mended!, language!)).toBe(mended);
});

test.for([
  'Ето превода:',
  'Zde je překlad:',
  'Her er oversættelsen:',
  'Hier ist die deutsche Übersetzung:',
  'Ορίστε η μετάφραση:',
  'Sure! Here’s the article you asked for:',
  'Aquí tienes la traducción al español:',
  'Siin on tõlge:',
  'Tässä on käännös:',
  'Bien sûr\u202F! Voici la traduction\u00A0:',
  'Seo é an t-aistriúchán:',
  'Evo prijevoda:',
  'Íme a fordítás:',
  'Ecco la traduzione:',
  'Štai vertimas:',
  'Lūk, tulkojums:',
  'Hawn it-traduzzjoni:',
  'Hier is de vertaling:',
  'Oto tłumaczenie:',
  'Aqui está a tradução:',
  'Iată traducerea:',
  'Tu je preklad:',
  'Tukaj je prevod:',
  'Här är översättningen:',
])('finds the opening %s', (opening) => {
  expect(findChatter(`${opening} Text.`)).toBe(opening);
});

test('finds what an assistant adds, and leaves ordinary prose alone', () => {
  expect(findChatter('Das war es. Let me know if you need anything else.')).toBeDefined();
  expect(findChatter('Als KI-Sprachmodell habe ich keine Meinung.', 'de')).toBeDefined();
  expect(findChatter('Here is the plan: insulate first.')).toBeUndefined();
  expect(findChatter('She works as an AI researcher. The translation took a week.')).toBeUndefined();
});

test('finds the glossary terms of a text as whole words, plurals included', () => {
  const glossary = ['heat pump', 'art', 'battery', 'IT', 'Boots', 'C++', '暖房'].map((term) => ({
    term,
    translations: {},
    doNotTranslate: term === 'Boots',
    note: '',
  }));
  const found = (text: string) => termsIn(glossary, text).map(({ term }) => term);
  expect(found('**Heat-pumps** start with batteries, and it helps to wear boots in C.')).toEqual([
    'heat pump',
    'battery',
  ]);
  expect(found('IT at Boots uses C++ for 床暖房.')).toEqual(['IT', 'Boots', 'C++', '暖房']);
});

test('an announced translation is chatter in a text of any language', () => {
  expect(findChatter('Hier is de vertaling: Das Haus ist warm.', 'de')).toBe('Hier is de vertaling:');
  // Slovak's "transfer" is Slovene's "translation".
  expect(findChatter('Prevod: dva dni. To je prevod na účet.', 'sk')).toBeUndefined();
});

test('a list of one item is read alike whatever the case of its first letter', () => {
  expect(heldIn('de', '1. first open the valve.', '1. Erstens das Ventil öffnen.')).toEqual([]);
  expect(heldIn('de', '1. Open the valve.\n2. Wait.', '1. Das Ventil öffnen.')).toContainEqual(
    expect.objectContaining({ check: 'structure', severity: 'blocking' }),
  );
});
