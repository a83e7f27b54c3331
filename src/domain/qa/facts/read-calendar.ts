import { CALENDAR_WORDS } from '../lexicon/calendar-words';
import type { Passage } from '../reading/read-document';
import { byLanguage, indexStems, longestStem, mayHaveStem, plainForm } from './stems';

export interface CalendarWord {
  start: number;
  end: number;
  /** 1 to 12 for the months, then 13 to 19 from Monday to Sunday. */
  value: number;
  /** False where it may be a verb, a surname or the start of another word. */
  isSure: boolean;
}

const calendarStems = byLanguage((language) =>
  indexStems(
    (CALENDAR_WORDS[language]?.split(' ') ?? []).flatMap((forms, at) =>
      forms.split('/').map((form) => [form, at + 1] as const),
    ),
  ),
);

/** English "May", "March" and "Jan" are dates only beside a number, or after a word such as "in". */
function isEnglishDate(prose: string, start: number, end: number): boolean {
  const word = prose.slice(start, end);
  if (!/^[A-Z]/.test(word)) return false;
  const [before, after] = [prose.slice(Math.max(0, start - 14), start), prose.slice(end, end + 8)];
  if (/^\.? \d/.test(after) || /\d(?:st|nd|rd|th)? (?:of )?$/.test(before)) return true;
  // "The Sunday Times" and "Black Friday" are names.
  if (/^ [A-Z]\p{Ll}/u.test(after) || /(?:Black|Cyber|Good|Super|Bloody) $/.test(before)) return false;
  if (/^(?:May|March)$/.test(word))
    return (
      /\b(?:in|since|until|last|next|early|late|this|mid|(?:end|start|middle|beginning) of)[ -]$/i.test(before) &&
      !/^['’]/.test(after)
    );
  return /^(?:Ju..|.{5,})$/.test(word);
}

/** The months and weekdays that a block names. */
export function readCalendar({ prose, words }: Passage, language: string): CalendarWord[] {
  const found: CalendarWord[] = [];
  const stems = calendarStems(language);
  for (const { start, end } of words.filter((word) => mayHaveStem(stems, prose, word, language))) {
    const word = plainForm(prose.slice(start, end), language);
    const stem = longestStem(stems, word);
    const ending = word.length - (stem?.end ?? 0);
    if (!stem || (language === 'en' && ending > Number(word.endsWith('days'))) || (stem.end <= 3 && ending > 4))
      continue;
    const isSure = language === 'en' ? isEnglishDate(prose, start, end) : ending <= (stem.end > 5 ? 9 : 3);
    found.push({ start, end, value: stem.meanings[0]!, isSure });
  }
  return found;
}
