import { UNSPACED } from './terms-in';

function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** What stays of a word in all its forms. A name only gains an ending, or trades its last vowel for one. */
function stemOf(word: string, isName: boolean): string {
  if (word.length <= 3) return word;
  if (isName) return word.replace(/[aeioаяηο]$/, '');
  const stem = word.replace(/(?:nen|[aeiouyаеиояъαεηιουω]{1,2}[sς]?)$/, '');
  // The end of a stem changes too: lämpöpumppu, lämpöpumpun; kotel, kotle.
  return word.slice(
    0,
    Math.max(3, stem.length - (stem.length >= 9 ? 2 : stem.length >= 5 ? (stem === word ? 2 : 1) : 0)),
  );
}

/** Whether a text has each word of a glossary's wording, inflected or inside a compound. */
export function holdsWording(text: string, wording: string, isName: boolean): boolean {
  if (text.includes(wording)) return true;
  if (UNSPACED.test(wording)) return false;
  const folded = fold(text);
  const words = fold(wording).match(/[\p{L}\d]+/gu) ?? [];
  // Articles and prepositions merge with their neighbours.
  const needed = isName || words.every((word) => word.length <= 3) ? words : words.filter((word) => word.length > 3);
  return needed.every((word) => {
    const stem = stemOf(word, isName);
    // Irish puts an h after a first consonant: caidéal, chaidéal.
    return folded.includes(stem) || folded.includes(`${stem[0]}h${stem.slice(1)}`);
  });
}
