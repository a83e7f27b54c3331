import { UserError } from '@/domain/errors';
import { baseLanguage, languageName } from '@/domain/languages';
import { between, pick, type Random } from '@/domain/writing/seeded';
import { ASIAN } from './phrases/asian';
import { BALTIC_AND_URALIC } from './phrases/baltic-and-uralic';
import { GERMANIC } from './phrases/germanic';
import { OTHER_EUROPEAN } from './phrases/other-european';
import type { PhraseBank } from './phrases/phrase-bank';
import { ROMANCE } from './phrases/romance';
import { SLAVIC } from './phrases/slavic';

/** Writes one reply's prose, and repeats no sentence in it. */
export interface Prose {
  language: string;
  /** What stands between words. */
  space: string;
  /** Words that come to about so many UTF-8 bytes, with no closing punctuation. */
  words(random: Random, bytes: number): string[];
  text(random: Random, bytes: number): string;
  /** The language's own form of ASCII or full-width punctuation. */
  punctuate(marks: string): string;
}

type Shape = (random: Random) => string;

const BANKS = { ...GERMANIC, ...ROMANCE, ...SLAVIC, ...BALTIC_AND_URALIC, ...OTHER_EUROPEAN, ...ASIAN };
const WIDE = { '.': '。', '?': '？', '!': '！', ':': '：', ';': '；' };
const PUNCTUATION: Record<string, Record<string, string>> = {
  ar: { ',': '،', '?': '؟', ';': '؛' },
  el: { '?': ';', ';': ',' },
  ja: { ...WIDE, ',': '、' },
  zh: { ...WIDE, ',': '，' },
};
const NARROW: Record<string, string> = { '。': '.', '、': ',', '؟': '?', '،': ',', '؛': ';' };
const FULL_SENTENCES = 3;
const TRIES = 4;

export const DEMO_LANGUAGES = Object.keys(BANKS);
const shapesByLanguage = new Map<string, { shape: Shape; bytes: number }[]>();

/** From a lone noun to a sentence of two clauses. */
function shapesOf(bank: PhraseBank, comma: string): Shape[] {
  const [noun, subject, predicate, manner] = [bank.nouns, bank.subjects, bank.predicates, bank.manners].map(
    (list): Shape => {
      const phrases = list.split('|');
      return (random) => pick(random, phrases);
    },
  ) as [Shape, Shape, Shape, Shape];
  const [and, whereas] = bank.joins.split('|');
  const clause = (random: Random, how = ''): string => {
    const [who, does] = [subject(random), predicate(random)];
    if (bank.order === 'verb-last') return `${who} ${how && `${how} `}${does}`;
    return `${bank.order ? does.replace(' ', ` ${who} `) : `${who} ${does}`}${how && ` ${how}`}`;
  };
  const long: Shape = (random) => clause(random, manner(random));
  const nouns = (random: Random, count: number): string => {
    const chosen = new Set<string>();
    while (chosen.size < count) chosen.add(noun(random));
    const [last, ...others] = chosen;
    return `${others.join(`${comma} `)} ${and} ${last}`;
  };
  const both = (first: Shape, second: Shape): Shape => {
    return (random) => `${first(random)}${comma} ${whereas} ${second(random)}`;
  };
  return [
    noun,
    (random) => nouns(random, 2),
    (random) => nouns(random, 3),
    clause,
    long,
    both(clause, clause),
    both(long, clause),
    both(long, long),
  ];
}

function bankOf(language: string): PhraseBank {
  const bank = BANKS[baseLanguage(language)];
  if (bank) return bank;
  throw new UserError(`The demo model cannot write ${languageName(language)}; connect a real model for that language.`);
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function createProse(language: string): Prose {
  const bank = bankOf(language);
  const base = baseLanguage(language);
  const space = bank.unspaced ? '' : ' ';
  const punctuate = (marks: string): string =>
    marks.replace(/[.,:;!?。、؟،؛，：；！？]/g, (mark) => {
      const narrow = NARROW[mark] ?? mark.normalize('NFKC');
      return PUNCTUATION[base]?.[narrow] ?? narrow;
    });
  const sizeOf = (text: string): number => Buffer.byteLength(space ? text : text.replaceAll(' ', ''));

  if (!shapesByLanguage.has(base)) {
    let turn = 0;
    const evenly: Random = () => (turn++ * 0.618) % 1;
    const measured = shapesOf(bank, punctuate(',')).map((shape) => {
      return { shape, bytes: sizeOf(Array.from({ length: 40 }, () => shape(evenly)).join('')) / 40 };
    });
    shapesByLanguage.set(base, measured);
  }
  const shapes = shapesByLanguage.get(base)!;
  const longest = shapes.at(-1)!.bytes;
  const stop = punctuate('.');
  const used = new Set<string>();

  /** A new sentence of about so many bytes. A longer shape takes over when a short one has no more to give. */
  function sentence(random: Random, bytes: number): string {
    const distances = shapes.map((shape) => Math.abs(shape.bytes - bytes));
    let at = distances.indexOf(Math.min(...distances));
    let best = '';
    for (let tries = 1; tries <= TRIES || !best; tries++) {
      const text = shapes[at]!.shape(random);
      const isNew = !used.has(text) || at === 0 || tries > TRIES * shapes.length * 2;
      if (isNew && (!best || Math.abs(sizeOf(text) - bytes) < Math.abs(sizeOf(best) - bytes))) best = text;
      if (tries % (TRIES * 2) === 0) at = Math.min(at + 1, shapes.length - 1);
    }
    used.add(best);
    return capitalized(best);
  }

  function words(random: Random, bytes: number): string[] {
    let text = '';
    let left = bytes;
    while (left > longest * 1.1) {
      const usual = shapes[shapes.length - between(random, 1, FULL_SENTENCES + 1)]!.bytes;
      const next = sentence(random, left < longest * 1.7 ? left / 2 : usual) + stop;
      text += `${next} `;
      left -= sizeOf(next) + space.length;
    }
    return (text + sentence(random, left)).split(' ');
  }

  return { language, space, words, punctuate, text: (random, bytes) => words(random, bytes).join(space) };
}
