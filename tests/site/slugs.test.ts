import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBaseUrl } from '@/domain/site/base-url';
import { slugify } from '@/domain/slugs';

test.each([
  ['bg', 'Щастие и въздух в България', 'shtastie-i-vazduh-v-balgaria'],
  ['ru', 'Щедрый объём', 'shchedryy-obyom'],
  ['uk', 'Київ і Яготин', 'kyiv-i-yahotyn'],
  ['el', 'Θέρμανση: αυτό το ευρώ του Άγγελου', 'thermansi-afto-to-evro-tou-angelou'],
  ['el', 'Μπαταρία και προϋπολογισμός', 'bataria-kai-proypologismos'],
  ['mt', 'Tisħin taż-żejt f’Għawdex', 'tishin-taz-zejt-f-ghawdex'],
  ['de', 'Größere Wärmepumpen für ÖL', 'groessere-waermepumpen-fuer-oel'],
  ['de-AT', 'Wa\u0308rme\u00ADpumpe', 'waermepumpe'],
  ['fi', 'Lämpöpumppu', 'lampopumppu'],
  ['da', 'Køb på Ærø', 'koeb-paa-aeroe'],
  ['fr', 'L’œuf : ça chauffe', 'l-oeuf-ca-chauffe'],
  ['en', 'What’s a 🔥 heat pump?', 'whats-a-heat-pump'],
  ['tr', 'Işık İçin', 'isik-icin'],
  ['ja', 'ヒートポンプのチェック', 'hitoponpu-no-chekku'],
  ['ja', 'きょうのマッチ', 'kyouno-matchi'],
  ['zh', '家庭供暖', 'jia-ting-gong-nuan'],
])('%s: %s', (language, title, slug) => {
  expect(slugify(title, language)).toBe(slug);
});

test('any text gives a short slug that is never empty', () => {
  const languages = fc.constantFrom('en', 'el', 'bg', 'ja', 'ar');
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 200, size: 'max' }), languages, (text, language) => {
      expect(slugify(text, language)).toMatch(/^(?=.{1,80}$)[a-z\d]+(-[a-z\d]+)*$/);
    }),
    { seed: 1 },
  );
});

test.each([
  ['https://Example.com', 'https://example.com/'],
  [' example.com/blog ', 'https://example.com/blog/'],
  ['http://localhost:8080//a/', 'http://localhost:8080/a/'],
])('the address %s is read as %s', (typed, address) => {
  expect(parseBaseUrl(typed)).toBe(address);
});

test.each(['', '/blog', 'not a url', 'ftp://example.com', 'https://a:b@example.com', 'https://example.com/?a'])(
  'the address "%s" is refused',
  (typed) => expect(() => parseBaseUrl(typed)).toThrow('write it like'),
);
