import { UserError } from './errors';

/** A language and the market that its text is written for. Country is ISO 3166, currency ISO 4217; empty is "none". */
export interface Language {
  code: string;
  hreflang: string;
  country: string;
  currency: string;
  city: string;
  formality: 'formal' | 'informal';
  direction: 'ltr' | 'rtl';
}

type Market = [country: string, currency: string, city: string, formality: Language['formality']];

const MARKETS: Record<string, Market> = {
  en: ['', 'EUR', '', 'informal'],
  de: ['DE', 'EUR', 'Berlin', 'formal'],
  fr: ['FR', 'EUR', 'Paris', 'formal'],
  es: ['ES', 'EUR', 'Madrid', 'informal'],
  it: ['IT', 'EUR', 'Roma', 'informal'],
  pl: ['PL', 'PLN', 'Warszawa', 'informal'],
  nl: ['NL', 'EUR', 'Amsterdam', 'informal'],
  ro: ['RO', 'RON', 'București', 'formal'],
  pt: ['PT', 'EUR', 'Lisboa', 'formal'],
  el: ['GR', 'EUR', 'Αθήνα', 'formal'],
  cs: ['CZ', 'CZK', 'Praha', 'formal'],
  sv: ['SE', 'SEK', 'Stockholm', 'informal'],
  hu: ['HU', 'HUF', 'Budapest', 'formal'],
  bg: ['BG', 'EUR', 'София', 'formal'],
  da: ['DK', 'DKK', 'København', 'informal'],
  fi: ['FI', 'EUR', 'Helsinki', 'informal'],
  sk: ['SK', 'EUR', 'Bratislava', 'formal'],
  hr: ['HR', 'EUR', 'Zagreb', 'formal'],
  lt: ['LT', 'EUR', 'Vilnius', 'formal'],
  sl: ['SI', 'EUR', 'Ljubljana', 'formal'],
  lv: ['LV', 'EUR', 'Rīga', 'formal'],
  et: ['EE', 'EUR', 'Tallinn', 'informal'],
  ga: ['IE', 'EUR', 'Baile Átha Cliath', 'informal'],
  mt: ['MT', 'EUR', 'Valletta', 'informal'],
};

/** English, then the other official EU languages by number of speakers: the default publication order. */
export const DEFAULT_LANGUAGE_CODES: readonly string[] = Object.keys(MARKETS);

const RIGHT_TO_LEFT_SCRIPTS = new Set(['Arab', 'Hebr', 'Thaa', 'Syrc', 'Nkoo', 'Adlm', 'Rohg']);
const BARE_NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
const NAMES = new Intl.DisplayNames('en', { type: 'language' });

/** The canonical BCP 47 form of a tag such as `PT_br`, or undefined if it names no language. */
export function canonicalLanguageCode(tag: string): string | undefined {
  const written = tag.trim().replaceAll('_', '-');
  if (!/^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?(-[a-z\d]{5,8})?$/i.test(written)) return undefined;
  const locale = new Intl.Locale(written);
  return BARE_NAMES.of(locale.language) ? locale.baseName : undefined;
}

/** `pt` for `pt-BR`. */
export function baseLanguage(code: string): string {
  return code.split('-', 1)[0]!;
}

export function languageName(code: string): string {
  return NAMES.of(code) ?? code;
}

/** A language with its default market. */
export function describeLanguage(tag: string): Language {
  const code = canonicalLanguageCode(tag);
  if (!code) throw new UserError(`"${tag}" is not a language code; use a BCP 47 tag such as fr, pt-BR or zh-Hans.`);
  const locale = new Intl.Locale(code);
  const likely = locale.maximize();
  // Search engines take only countries as regions, so es-419 is announced as es.
  const region = /^\d/.test(locale.region ?? '') ? undefined : locale.region;
  const usual = MARKETS[locale.language];
  const isUsualMarket = usual && (!locale.region || region === usual[0]);
  const [country, currency, city] = isUsualMarket ? usual : [(locale.region ? region : likely.region) ?? '', '', ''];
  return {
    code,
    hreflang: [locale.language, locale.script, region].filter(Boolean).join('-'),
    country,
    currency,
    city,
    formality: usual?.[3] ?? 'formal',
    direction: RIGHT_TO_LEFT_SCRIPTS.has(likely.script ?? '') ? 'rtl' : 'ltr',
  };
}
