import { PERCENT_PHRASE, type Unit, UNIT_SYMBOLS, UNIT_WORDS, UNITS } from '../lexicon/unit-words';
import { byLanguage, entriesOf, indexStems, longestStem, plainForm, remembered } from './stems';

const NEXT_TOKEN = /^[\s\-‑–'’]{0,3}([°º] ?[CFС]\b|[\p{L}\p{M}]+|[%％٪€$£¥₹℃℉°])/u;
const LINKS = new Set(['a', 'an', 'de', 'd', 'di', 'of', 'il', 'ta', 'tal', 'us', 'square', 'sq', 'cubic']);
const NATIONAL = /^(?:brit|брит|amer|амер|ameer|eng|angl|ang|usa|yhdysv|asv|jav|röm)/;
const LONGEST_ENDING = 5;

const unitStems = byLanguage((language) => {
  const symbols = entriesOf(UNIT_SYMBOLS).map(([unit, form]) => [unit, `${form}.`] as const);
  return indexStems(
    [...symbols, ...entriesOf(UNIT_WORDS[language] ?? '')].map(([unit, form]) => {
      const stem = plainForm(form.replace(/\.$/, ''), language);
      return [
        stem,
        {
          units: (unit === 'degree' ? ['celsius', 'fahrenheit'] : [unit]) as Unit[],
          takesEnding: form.length > 3 && !form.endsWith('.'),
        },
      ] as const;
    }),
  );
});

export const unitsNamedBy = remembered((token, language): Unit[] => {
  const word = plainForm(token.replace(' ', ''), language);
  const stem = longestStem(unitStems(language), word);
  const ending = word.length - (stem?.end ?? 0);
  // A long stem begins no other word.
  if (!stem || ending > LONGEST_ENDING + (stem.end > 5 ? 2 : 0)) return [];
  return stem.meanings.filter(({ takesEnding }) => takesEnding || ending === 0).flatMap(({ units }) => units);
});

/** The unit that follows a number, past an "of" or a "British", and where it ends. */
export function unitAfter(prose: string, from: number, language: string): { units: Unit[]; end: number } | undefined {
  if (/^[CF]\b/.test(prose.slice(from, from + 2)))
    return { units: [prose[from] === 'C' ? 'celsius' : 'fahrenheit'], end: from + 1 };
  const percent = PERCENT_PHRASE.exec(prose.slice(from, from + 14));
  if (percent) return { units: ['percent'], end: from + percent[0].length };
  for (let end = from, skipped = 0; skipped < 3; skipped++) {
    const [whole, token] = NEXT_TOKEN.exec(prose.slice(end, end + 40)) ?? [];
    if (!token || whole!.includes('\n')) break;
    end += whole!.length;
    // In "5 £6 tickets" the sign is the next number's.
    if (/^[$£¥₹€]\d/.test(prose.slice(end - 1, end + 1))) break;
    const units = unitsNamedBy(token, language);
    // "Degrees" may go on to name its scale.
    const scale = units.length > 1 && units.includes('celsius') ? unitAfter(prose, end, language) : undefined;
    if (units.length > 0) return scale && units.includes(scale.units[0]!) ? scale : { units, end };
    // An article follows only a word, as in "half an inch": in "£5 a week" the week is no unit.
    if (/^an?$/.test(token) && /\d/.test(prose[from - 1]!)) break;
    if (!LINKS.has(token.toLowerCase()) && !NATIONAL.test(token.toLowerCase())) break;
  }
  return undefined;
}

export function isSquareAt(prose: string, from: number): boolean {
  return /^.{0,10}(?:\bsq|²)/.test(prose.slice(from, from + 14));
}

/** A currency's sign or code before a number, and where it starts. Turkish puts the per cent sign there too. */
export function unitBefore(prose: string, to: number, language: string): { units: Unit[]; start: number } | undefined {
  if (!/[€$£¥₹%A-Z]/.test(prose.slice(Math.max(0, to - 2), to))) return undefined;
  const [whole, token] = /(?<!\d\s?)([€$£¥₹%]|\b[A-Z]{3})\s?$/.exec(prose.slice(Math.max(0, to - 7), to)) ?? [];
  const units = token ? unitsNamedBy(token, language) : [];
  const fits = units.some((unit) => UNITS[unit][0] === 'money' || (unit === 'percent' && language === 'tr'));
  return fits ? { units, start: to - whole!.length } : undefined;
}

/** How often a text names one of these units. */
export function countMentions(prose: string, units: readonly Unit[], language: string): number {
  return Array.from(prose.matchAll(/[°º] ?\p{L}|\p{L}+|[%％٪€$£¥₹℃℉]/gu)).filter(({ 0: token, index }) => {
    // Finnish and German put it at the end of a compound.
    const isPercent = PERCENT_PHRASE.test(prose.slice(index, index + 14)) || /..pro[czs]ent/.test(token);
    return (isPercent ? ['percent' as const] : unitsNamedBy(token, language)).some((unit) => units.includes(unit));
  }).length;
}
