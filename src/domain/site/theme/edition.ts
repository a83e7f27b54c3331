import { baseLanguage } from '@/domain/languages';
import type { Once } from '@/domain/site/inserts';
import type { SiteConfig, SiteLanguage } from '@/domain/site/site';
import { shippedWords, type Words } from './words';

/** The site in one language: what every page of that language shares. */
export interface Edition extends SiteLanguage {
  config: SiteConfig;
  /** For `lang`. It follows hreflang where that names another language, such as `no` for `nb`, so that the two agree. */
  tag: string;
  /** The language's own name for itself. */
  label: string;
  words: Words;
  date(time: string): string;
  minutes(count: number): string;
  /** For HTML that is the same on many pages of this language, if they are equally deep. */
  once: Once;
}

/** By language code, in publication order. */
export type Editions = ReadonlyMap<string, Edition>;

/** Intl is slow, and a site has few languages and dates. */
function remembering<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => known.get(key) ?? known.set(key, make(key)).get(key)!;
}

const localesOf = (code: string): string[] => [code, 'en'];

const labelOf = remembering((code: string) => {
  const name = new Intl.DisplayNames(localesOf(code), { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
});
const minutesIn = remembering(
  (code: string) => new Intl.NumberFormat(localesOf(code), { style: 'unit', unit: 'minute' }),
);
const datesIn = remembering((code: string) =>
  remembering((timeZone: string) => new Intl.DateTimeFormat(localesOf(code), { dateStyle: 'long', timeZone })),
);

function editionOf(config: SiteConfig, language: SiteLanguage): Edition {
  const { code } = language;
  const words = Object.entries({ ...shippedWords(code), ...config.theme.words[code] });
  return {
    ...language,
    config,
    tag: baseLanguage(language.hreflang) === baseLanguage(code) ? code : language.hreflang,
    label: labelOf(code),
    words: Object.fromEntries(
      words.map(([name, text]) => [name, text.split('{site}').join(config.theme.name)]),
    ) as Words,
    once: (_key, make) => make(),
    date: remembering((time) => datesIn(code)(config.timeZone).format(new Date(time))),
    minutes: remembering((count) => minutesIn(code).format(count)),
  };
}

export function editionsOf(config: SiteConfig): Editions {
  return new Map(config.languages.map((language) => [language.code, editionOf(config, language)]));
}
