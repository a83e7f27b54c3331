import { baseLanguage, DEFAULT_LANGUAGE_CODES } from '@/domain/languages';
import { foldedWords } from '@/domain/library/words';

export interface DateHints {
  language?: string | null;
  /** How to read 01/02/2026. Without it, such a date is not read. */
  order?: 'day-first' | 'month-first';
}

type Day = [year: number, month: number, day: number];

const LONGEST_TEXT = 300;
const MONTH_LANGUAGES = [...DEFAULT_LANGUAGE_CODES, 'nb', 'ru', 'uk', 'tr', 'ca', 'id', 'de-AT'];
const ZONES: Record<string, string> = Object.fromEntries(
  'EST-05 EDT-04 CST-06 CDT-05 MST-07 MDT-06 PST-08 PDT-07 BST+01 CET+01 CEST+02 MEZ+01 MESZ+02 EET+02 EEST+03 JST+09'
    .split(' ')
    .map((zone) => [zone.slice(0, -3), zone.slice(-3)]),
);

/** With the same mark twice, since “12/05/2026 - 10.30” is not the 30th of October. */
const YEAR_FIRST = /(?<!\d)(\d{4}) ?([-/.年년]) ?(\d{1,2}) ?(?:\2|[月월]) ?(\d{1,2})(?!\d)|^(\d{4})(\d\d)(\d\d)(?:$|T)/;
const DAY_THEN_NAME =
  /(?<!\d)(\d{1,2})(?:st|nd|rd|th|er|º|°)?[. -]{0,2}(?:de |of )?(\p{L}{3,})[.,]{0,2}[ -](?:del? )?(\d{4}|\d\d(?= \d\d:))(?!\d)/gu;
const NAME_THEN_DAY = /(\p{L}{3,})\.? (\d{1,2})(?:st|nd|rd|th)?,? (?:[\d:]{8} (?:\w{3,4} )?)?(\d{4})(?!\d)/gu;
const NUMBERS = /(?<![\d.])(\d{1,2})([./-]) ?(\d{1,2})\2 ?(\d{4})(?!\d)/;
const TIME =
  /(?<![\d+])(\d{1,2})[:h](\d\d)(?::(\d\d)(?:\.\d+)?)? ?(?:([ap])\.?m\b\.?)? ?(?:GMT|UTC)?(?:([+-]\d\d):?(\d\d)?|([A-Z]{3,4})\b)?/i;

const monthNames = new Map<string, Map<string, number>>();

/** A language's month names: long and short, alone and as a date inflects them. */
function monthsOf(language: string): Map<string, number> {
  let months = monthNames.get(language);
  if (months) return months;
  monthNames.set(language, (months = new Map()));
  for (const month of ['long', 'short'] as const) {
    for (const day of [undefined, 'numeric'] as const) {
      const format = new Intl.DateTimeFormat(language, { month, day, timeZone: 'UTC' });
      for (let at = 0; at < 12; at++) {
        const name = format.formatToParts(Date.UTC(2020, at, 15)).find(({ type }) => type === 'month')?.value ?? '';
        months.set(foldedWords(name).at(-1) ?? '', at + 1);
      }
    }
  }
  if (language === 'en') months.set('sept', 9);
  return months;
}

/** The text's own language goes first: "listopad" is October in Croatian and November in Czech. */
function monthNamed(name: string, language: string): number | undefined {
  const folded = foldedWords(name).join('');
  const known = MONTH_LANGUAGES.includes(language) ? [language, ...MONTH_LANGUAGES] : MONTH_LANGUAGES;
  for (const one of known) {
    const month = monthsOf(one).get(folded);
    if (month) return month;
  }
  return undefined;
}

function findDay(text: string, { language, order }: DateHints): Day | undefined {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return iso.slice(1).map(Number).filter(Number.isInteger) as Day;
  const named = [
    ...Array.from(text.matchAll(DAY_THEN_NAME), ([, day, name, year]) => [year, name, day]),
    ...Array.from(text.matchAll(NAME_THEN_DAY), ([, name, day, year]) => [year, name, day]),
  ];
  for (const [year, name, day] of named) {
    const month = monthNamed(name!, baseLanguage(language ?? 'en').toLowerCase());
    if (month) return [Number(year) + (year!.length > 2 ? 0 : Number(year) < 70 ? 2000 : 1900), month, Number(day)];
  }
  const numbers = NUMBERS.exec(text);
  if (!numbers) return undefined;
  const [first, second, year] = [Number(numbers[1]), Number(numbers[3]), Number(numbers[4])];
  if (second > 12 || (first <= 12 && order === 'month-first')) return [year, first, second];
  const isDayFirst = first > 12 || first === second || order || numbers[2] === '.' || /^(?!en)\w/i.test(language ?? '');
  return isDayFirst ? [year, second, first] : undefined;
}

const two = (value: number | string): string => String(value).padStart(2, '0');

function findTime(text: string): string {
  const [, hours, minutes, seconds = '00', half, offset, offsetMinutes = '00', zone = ''] = TIME.exec(text) ?? [];
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  const shift = offset ?? ZONES[zone];
  const time = `T${two(hour)}:${minutes}:${seconds}${shift ? `${shift}:${offsetMinutes}` : 'Z'}`;
  return Number.isNaN(Date.parse(`2000-01-01${time}`)) ? '' : time.replace('+00:00', 'Z');
}

/**
 * The first date in a text, as ISO 8601: the day alone, or with the time and offset that were written. A time with no
 * zone is read as UTC.
 */
export function parseDate(written: string | null | undefined, hints: DateHints = {}): string | undefined {
  const text = (written ?? '').replace(/\s+/g, ' ').trim().slice(0, LONGEST_TEXT);
  const found = findDay(text, hints);
  if (!found) return undefined;
  const [year, month, day] = found;
  const exists = month >= 1 && month <= 12 && new Date(Date.UTC(year, month - 1, day)).getUTCDate() === day;
  return exists && year > 1900 && year < 2200 ? `${year}-${two(month)}-${two(day)}${findTime(text)}` : undefined;
}
