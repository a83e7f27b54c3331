import { between, pick } from '@/domain/writing/seeded';
import { atBlock, changeLine, replacing, type Scene, type Seed } from './seeding';

const ANY = /./;
const NEIGHBOURS: Record<string, string> = {
  cs: 'sk',
  sk: 'cs',
  sl: 'hr',
  hr: 'sl',
  da: 'sv',
  sv: 'da',
  es: 'pt',
  pt: 'es',
  it: 'es',
  fr: 'it',
  ro: 'it',
  lt: 'lv',
  lv: 'lt',
  et: 'fi',
  fi: 'et',
  nl: 'de',
  de: 'nl',
  pl: 'sk',
  mt: 'it',
  bg: 'hr',
  el: 'bg',
  hu: 'fi',
  ga: 'mt',
};
const NUMBERS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const UNITS: Record<string, string> = {
  hours: 'days',
  days: 'weeks',
  weeks: 'months',
  months: 'years',
  years: 'months',
  minutes: 'hours',
  feet: 'miles',
  yards: 'miles',
  miles: 'feet',
  percent: 'kilograms',
};
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const OPENINGS = [
  'Here is the translation:',
  'Sure! Here’s the translated article:',
  'Certainly, below is the text in the requested language.',
];
const CLOSINGS = [
  'Let me know if you need any changes!',
  'I hope this helps.',
  '(Note: I have kept the names in English.)',
  'As an AI language model, I cannot verify these claims.',
];
const INFORMAL: Record<string, string> = {
  de: 'Das kannst du dir merken',
  fr: 'Tu peux le retenir',
  cs: 'To si můžeš zapamatovat',
  ro: 'Poți reține asta',
};

const another = (items: readonly string[], item: string, { random }: Scene): string =>
  pick(
    random,
    items.filter((other) => other !== item),
  );
export const strangeLine = ({ other, language, random }: Scene): string =>
  pick(random, other.texts[language]!.blocks.flat());
export const firstPart = (line: string, share: number): string =>
  line
    .split(' ')
    .slice(0, Math.ceil(line.split(' ').length * share))
    .join(' ');
const isLong = (line: string): boolean => line.split(' ').length >= 8;

function monthsOf(language: string): string[] {
  const format = new Intl.DateTimeFormat(language, { month: 'long', day: 'numeric' });
  return Array.from(
    { length: 12 },
    (_, month) => format.formatToParts(new Date(2020, month, 15)).find(({ type }) => type === 'month')!.value,
  );
}

/** Faults in plain prose. One that needs a word of each language is seeded as its mirror image, in the English source. */
export const NEWS_FAULTS: Record<string, Seed> = {
  'language: neighbour, whole text': (scene) =>
    Boolean((scene.target = scene.article.texts[NEIGHBOURS[scene.language]!]!)),
  'language: neighbour, one block': atBlock(/.{80}/, (blocks, at, { article, language }) => {
    const block = article.texts[NEIGHBOURS[language]!]?.blocks[at];
    return block !== undefined && (blocks[at] = block);
  }),
  'length: second half gone': ({ target }) =>
    target.blocks.length > 1 && target.blocks.splice(target.blocks.length >> 1).length > 0,
  'length: every block halved': ({ target, source }) =>
    source.blocks.length > 1 &&
    Boolean((target.blocks = target.blocks.map((lines) => [`${firstPart(lines.join(' '), 0.5)}.`]))),
  'structure: paragraph dropped': atBlock(ANY, (blocks, at) => blocks.splice(at, 1)),
  'structure: paragraph invented': atBlock(ANY, (blocks, at, scene) => blocks.splice(at, 0, [strangeLine(scene)])),
  'structure: paragraphs merged': atBlock(
    ANY,
    (blocks, at) => at > 0 && blocks[at - 1]!.push(...blocks.splice(at, 1)[0]!),
  ),
  'structure: paragraphs swapped': atBlock(
    ANY,
    (blocks, at) => at > 0 && blocks.splice(at - 1, 2, blocks[at]!, blocks[at - 1]!),
  ),
  'completeness: cut off': ({ target, random }) =>
    changeLine(
      target,
      random,
      (line, block, at) =>
        at === target.blocks[block]!.length - 1 && isLong(line) && firstPart(line, 0.4 + 0.4 * random()),
    ),
  'completeness: cut, with a full stop': ({ target, random }) =>
    changeLine(target, random, (line) => isLong(line) && `${firstPart(line, 0.45).replace(/[,;:.]$/, '')}.`),
  'completeness: sentence dropped': ({ target, random }) =>
    changeLine(target, random, (_, block) => target.blocks[block]!.length > 1 && ''),
  'completeness: sentence invented': (scene) =>
    changeLine(scene.target, scene.random, (line) => `${line} ${strangeLine(scene)}`),
  'completeness: paragraph replaced': atBlock(
    ANY,
    (blocks, at, scene) => (blocks[at] = blocks[at]!.map(() => strangeLine(scene))),
  ),
  'untranslated: paragraph': atBlock(ANY, (blocks, at, { source }) => (blocks[at] = source.blocks[at]!)),
  'untranslated: sentence': ({ source, target, random }) =>
    changeLine(target, random, (_, block, at) => source.blocks[block]![at]),
  'facts: digit changed': replacing('target', /\d(?!\d)/, (digit, { random }) =>
    String((Number(digit) + between(random, 1, 9)) % 10),
  ),
  'facts: digits transposed': replacing('target', /(\d)(?!\1)[1-9](?!\d)/, (digits) => digits[1]! + digits[0]!),
  // 5.2 for 5.20 is no fault.
  'facts: digit dropped': replacing('target', /(?<=\d)(?!(?<=[.,]\d)0)\d(?!\d)/, () => ''),
  'facts: number dropped': replacing('target', /\d+(?:[., ]\d+)* ?/, () => ''),
  'facts: number word changed': replacing('source', new RegExp(`\\b(?:${NUMBERS.join('|')})\\b`), (word, scene) =>
    another(NUMBERS, word, scene),
  ),
  'facts: million for billion': replacing('source', /(?<=\d ?)(?:million|billion|bn)\b/, (word) =>
    word === 'million' ? 'billion' : 'million',
  ),
  'facts: unit changed': replacing(
    'source',
    new RegExp(`(?<=(?:\\d|${NUMBERS.join('|')}) )(?:${Object.keys(UNITS).join('|')})\\b`),
    (unit) => UNITS[unit]!,
  ),
  'facts: currency changed': replacing('source', /[£$](?=\d)/, () => '€'),
  'facts: month changed': (scene) => {
    const months = monthsOf(scene.language);
    const english = new RegExp(monthsOf('en').join('|'));
    const pattern = new RegExp(`(?<!\\p{L})(?:${months.join('|')})(?!\\p{L})`, 'u');
    return changeLine(
      scene.target,
      scene.random,
      (line, block, at) =>
        english.test(scene.source.blocks[block]![at]!) &&
        line.replace(pattern, (month) => another(months, month, scene)),
    );
  },
  'facts: weekday changed': (scene) =>
    changeLine(scene.source, scene.random, (line, block, at) => {
      const day = WEEKDAYS.findIndex((name) => line.includes(name));
      // Where the translator left the day out, changing it in the source seeds nothing.
      const own = new Date(2024, 0, day + 1)
        .toLocaleDateString(scene.language, { weekday: 'long' })
        .toLowerCase()
        .slice(-7, -2);
      return (
        day >= 0 &&
        scene.target.blocks[block]![at]!.toLowerCase().includes(own) &&
        line.replace(WEEKDAYS[day]!, another(WEEKDAYS, WEEKDAYS[day]!, scene))
      );
    }),
  'terms: name changed': ({ source, target, rules, random }) =>
    changeLine(target, random, (line, block, at) => {
      const name = (rules.glossary?.[0]?.term ?? /(?<= )[A-Z][a-z]{6,}/.exec(source.blocks[block]![at]!)?.[0]) || '\0';
      if (target.blocks[block]!.join(' ').split(name).length !== 2 || !line.includes(name)) return false;
      rules.glossary = [{ term: name, translations: {}, doNotTranslate: true, note: '' }];
      return source.blocks[block]![at]!.includes(name) && line.replace(name, 'Nordvik');
    }),
  'terms: wrong formality': ({ target, rules, language, random }) => {
    rules.formalities = { [language]: 'formal' };
    return (
      language in INFORMAL && changeLine(target, random, (line, _, at) => at === 0 && `${INFORMAL[language]}: ${line}`)
    );
  },
  'phrases: opening chatter': ({ target, random }) => Boolean(target.blocks[0]!.unshift(pick(random, OPENINGS))),
  'phrases: closing chatter': ({ target, random }) => Boolean(target.blocks.at(-1)!.push(pick(random, CLOSINGS))),
  'phrases: banned phrase': ({ target, rules, random }) => {
    rules.bannedPhrases = ['game changer'];
    return changeLine(target, random, (line) => line.replace(' ', ' game-changer '));
  },
  'metadata: title empty': ({ target }) => (target.title = '') === '',
  'metadata: title untranslated': ({ source, target }) => Boolean((target.title = source.title)),
  'metadata: title is a paragraph': ({ target }) =>
    Boolean((target.title = target.blocks.flat().slice(0, 3).join(' '))),
  'duplicates: same as another article': (scene) => Boolean((scene.twin = scene.target)),
  'duplicates: sentence repeated': ({ target, random }) => changeLine(target, random, (line) => `${line} ${line}`),
  'duplicates: paragraph in place of the next': atBlock(ANY, (blocks, at) => at > 0 && (blocks[at] = blocks[at - 1]!)),
};
