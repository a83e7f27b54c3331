import type { SiteConfig, SiteLanguage } from '@/domain/site/site';
import { shippedWords, type Words } from './words';

/** The site in one language: what every page of that language shares. */
export interface Edition extends SiteLanguage {
  config: SiteConfig;
  /** The language's own name for itself. */
  label: string;
  words: Words;
  date(time: string): string;
  minutes(count: number): string;
}

/** By language code, in publication order. */
export type Editions = ReadonlyMap<string, Edition>;

/** Intl is slow, and a site has few distinct dates. */
function remembering<Key>(format: (key: Key) => string): (key: Key) => string {
  const known = new Map<Key, string>();
  return (key) => known.get(key) ?? known.set(key, format(key)).get(key)!;
}

function editionOf(config: SiteConfig, language: SiteLanguage): Edition {
  const { code } = language;
  const locales = [code, 'en'];
  const dates = new Intl.DateTimeFormat(locales, { dateStyle: 'long', timeZone: config.timeZone });
  const minutes = new Intl.NumberFormat(locales, { style: 'unit', unit: 'minute' });
  const label = new Intl.DisplayNames(locales, { type: 'language' }).of(code) ?? code;
  const words = Object.entries({ ...shippedWords(code), ...config.theme.words[code] });
  return {
    ...language,
    config,
    label: label.charAt(0).toLocaleUpperCase(code) + label.slice(1),
    words: Object.fromEntries(
      words.map(([name, text]) => [name, text.split('{site}').join(config.theme.name)]),
    ) as Words,
    date: remembering((time) => dates.format(new Date(time))),
    minutes: remembering((count) => minutes.format(count)),
  };
}

export function editionsOf(config: SiteConfig): Editions {
  return new Map(config.languages.map((language) => [language.code, editionOf(config, language)]));
}
