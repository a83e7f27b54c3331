import { UserError } from '@/domain/errors';
import { baseLanguage, languageName } from '@/domain/languages';
import { between, pick, type Random, seeded } from '@/domain/writing/seeded';
import { ASIAN } from './phrases/asian';
import { BALTIC_AND_URALIC } from './phrases/baltic-and-uralic';
import { GERMANIC } from './phrases/germanic';
import { OTHER_EUROPEAN } from './phrases/other-european';
import type { PhraseBank } from './phrases/phrase-bank';
import { ROMANCE } from './phrases/romance';
import { SLAVIC } from './phrases/slavic';

/** Writes one reply's prose, and repeats no sentence in it. */
export interface Prose {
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
const CODE_LETTERS = 'BFGHJKNPQRSTWZ'.split('');
const CODE_LENGTH = 4;

const shapesByLanguage = new Map<string, { shape: Shape; bytes: number }[]>();

function sample(random: Random, phrases: readonly string[], count: number): string[] {
  const chosen: string[] = [];
  while (chosen.length < count) {
    const phrase = pick(random, phrases);
    if (!chosen.includes(phrase)) chosen.push(phrase);
  }
  return chosen;
}

/** From a lone noun to a sentence of two clauses. */
function shapesOf(bank: PhraseBank, comma: string): Shape[] {
  const [nouns, subjects, predicates, manners] = [bank.nouns, bank.subjects, bank.predicates, bank.manners].map(
    (list) => list.split('|'),
  ) as [string[], string[], string[], string[]];
  const [and, whereas] = bank.joins.split('|');
  const listing = (random: Random, count: number): string => {
    const [last, ...others] = sample(random, nouns, count);
    return count > 1 ? `${others.join(`${comma} `)} ${and} ${last}` : last!;
  };
  const clauses = (random: Random, count: number, withManner: number): string => {
    const [deeds, hows] = [sample(random, predicates, count), sample(random, manners, withManner)];
    const written = sample(random, subjects, count).map((who, at) => {
      const [does, how] = [deeds[at]!, hows[at]];
      if (bank.order === 'verb-last') return how ? `${who} ${how} ${does}` : `${who} ${does}`;
      return (bank.order ? does.replace(' ', ` ${who} `) : `${who} ${does}`) + (how ? ` ${how}` : '');
    });
    return written.join(`${comma} ${whereas} `);
  };
  return [
    (random) => listing(random, 1),
    (random) => listing(random, 2),
    (random) => listing(random, 3),
    (random) => clauses(random, 1, 0),
    (random) => clauses(random, 1, 1),
    (random) => clauses(random, 2, 0),
    (random) => clauses(random, 2, 1),
    (random) => clauses(random, 2, 2),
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

/** The phrase banks make too few sentences to tell apart texts that are written without sight of each other. */
export function withCode(text: string, random: Random): string {
  return `${text} (${Array.from({ length: CODE_LENGTH }, () => pick(random, CODE_LETTERS)).join('')})`;
}

/** With `isAddition`, the prose joins text that cannot be seen, so each sentence gets a code. */
export function createProse(language: string, isAddition = false): Prose {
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
    const random = seeded(base);
    const measured = shapesOf(bank, punctuate(',')).map((shape) => {
      return { shape, bytes: sizeOf(Array.from({ length: 40 }, () => shape(random)).join('')) / 40 };
    });
    shapesByLanguage.set(base, measured);
  }
  const shapes = shapesByLanguage.get(base)!;
  const longest = shapes.at(-1)!.bytes;
  const stop = punctuate('.');
  const used = new Set<string>();

  /** A new sentence of about so many bytes. A longer shape takes over when a short one has no more to give. */
  function sentence(random: Random, room: number): string {
    const hasCode = isAddition && room > shapes[1]!.bytes * 0.8;
    const bytes = hasCode ? room - CODE_LENGTH - ' ()'.length : room;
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
    return capitalized(hasCode ? withCode(best, random) : best);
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

  return { space, words, punctuate, text: (random, bytes) => words(random, bytes).join(space) };
}
