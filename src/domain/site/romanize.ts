import anyAscii from 'any-ascii';
import { baseLanguage } from '@/domain/languages';

type Rule = (text: string) => string;

/** Replaces letters by a table written as `letters=latin`; longer entries win. */
function table(entries: string): Rule {
  const latin = new Map(entries.split(/\s+/).map((entry) => entry.split('=') as [string, string]));
  const letters = new RegExp([...latin.keys()].toSorted((a, b) => b.length - a.length).join('|'), 'g');
  return (text) => text.replace(letters, (match) => latin.get(match)!);
}

const CYRILLIC = `а=a б=b в=v г=g д=d е=e ж=zh з=z и=i й=y к=k л=l м=m н=n о=o п=p р=r с=s т=t у=u ф=f х=kh ц=ts ч=ch
  ш=sh щ=shch ъ= ы=y ь= э=e ю=yu я=ya ё=yo`;
const bulgarian = table(`${CYRILLIC} х=h щ=sht ъ=a ь=y ѝ=i`);
const ukrainian = table(`${CYRILLIC} г=h ґ=g є=ie и=y і=i ї=i й=i ю=iu я=ia зг=zgh`);
const ukrainianInitial = table('є=ye ї=yi й=y ю=yu я=ya');
const greekLetters = table(`α=a β=v γ=g δ=d ε=e ζ=z η=i θ=th ι=i κ=k λ=l μ=m ν=n ξ=x ο=o π=p ρ=r σ=s ς=s τ=t υ=y φ=f
  χ=ch ψ=ps ω=o ου=ou γγ=ng γξ=nx γχ=nch`);
const nordic = table('æ=ae ø=oe å=aa');

/** ELOT 743. A diaeresis, or an accent on the first vowel, keeps two vowels apart. */
function greek(text: string): string {
  const letters = text
    .normalize('NFD')
    .replace(/υ\u0308|(?<=\u0301)υ/g, 'y')
    .replace(/\p{M}/gu, '')
    .replace(/(?<=[αεη])υ(?=[βγδζλμνραεηιουω])/g, 'v')
    .replace(/(?<=[αεη])υ/g, 'f')
    .replace(/(?<!\p{L})μπ|μπ(?!\p{L})/gu, 'b');
  return greekLetters(letters);
}

/** Hepburn, for kana. A kanji's reading takes a dictionary, so it is left out with the endings that follow it. */
function japanese(text: string): string {
  return text
    .replace(/\p{sc=Han}+\p{sc=Hiragana}*/gu, ' ')
    .replace(/[\p{sc=Katakana}ー]+|\p{sc=Hiragana}+/gu, (word) => {
      const syllables = word
        .replaceAll('ー', '')
        .replace(/[っッ]/g, '*')
        .replace(/[ゃゅょャュョぁぃぅぇぉァィゥェォ]/g, '+$&');
      const latin = anyAscii(syllables)
        .replace(/(sh|ch|j)i\+y/g, '$1')
        .replace(/(?<![a-z])u\+/g, 'w')
        .replace(/[aiueo]?\+/g, '')
        .replace(/\*(ch|[a-z]|)/g, (_, next: string) => (next === 'ch' ? 'tch' : next + next));
      return ` ${latin} `;
    });
}

const RULES: Record<string, Rule> = {
  // The Transliteration Act of 2009 writes a closing -ия as -ia.
  bg: (text) => bulgarian(text.replace(/ия(?!\p{L})/gu, 'ia')),
  ru: table(CYRILLIC),
  uk: (text) => ukrainian(text.replace(/['’ʼ]/g, '').replace(/(?<!\p{L})[єїйюя]/gu, ukrainianInitial)),
  sr: table('ђ=dj đ=dj ж=z ј=j љ=lj њ=nj ћ=c х=h ц=c ч=c џ=dz ш=s'),
  el: greek,
  de: table('ä=ae ö=oe ü=ue ß=ss'),
  da: nordic,
  nb: nordic,
  nn: nordic,
  no: nordic,
  mt: table('ċ=c ġ=g ħ=h ż=z'),
  ja: japanese,
  zh: (text) => text.replace(/\p{sc=Han}/gu, ' $& '),
};

/** Lower-case ASCII, by the language's own rules where they differ from the general ones. */
export function romanize(text: string, language: string): string {
  const lower = text.normalize('NFKC').toLowerCase();
  return anyAscii(RULES[baseLanguage(language)]?.(lower) ?? lower).toLowerCase();
}

/** Whether `romanize` can read the whole text. Kanji need a dictionary, and Arabic and Hebrew leave vowels unwritten. */
export function canRomanize(text: string, language: string): boolean {
  return !(baseLanguage(language) === 'ja' ? /\p{sc=Han}/u : /[\p{sc=Arabic}\p{sc=Hebrew}]/u).test(text);
}
