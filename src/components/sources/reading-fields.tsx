import type { ReactNode } from 'react';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { Input } from '@/components/ui/input';
import { NativeSelect, optionsFrom } from '@/components/ui/native-select';
import type { Site } from './source';

type Kind = Site['config']['kind'];

interface Setting {
  name: string;
  label: string;
  /** An example, or the choices by value. */
  offers: string | Record<string, string>;
  kinds?: Kind[];
  isSelector?: boolean;
  parse?: (typed: string) => unknown;
}

const WITH_PAGES: Kind[] = ['html', 'feed', 'sitemap'];
const selector = (name: string, label: string, offers: string, kinds = WITH_PAGES): Setting => ({
  name,
  label,
  offers,
  kinds,
  isSelector: true,
});

const SETTINGS: Setting[] = [
  { name: 'category', label: 'Only this category', offers: 'Its name on the site', kinds: ['wordpress', 'feed'] },
  {
    name: 'postTypes',
    label: 'Post types',
    offers: 'posts, pages',
    kinds: ['wordpress'],
    parse: (typed) => typed.match(/[^\s,]+/g),
  },
  {
    name: 'text',
    label: 'Take the text from',
    offers: { auto: 'The feed, if it is whole', feed: 'The feed', page: 'The page' },
    kinds: ['feed'],
  },
  { name: 'include', label: 'Only addresses with', offers: '/news/' },
  selector('link', 'Link selector', '.teaser h2 a', ['html']),
  selector('next', 'Next page selector', 'a.next', ['html']),
  { name: 'pageTemplate', label: 'Or numbered pages', offers: '/news?page={page}', kinds: ['html'] },
  selector('title', 'Title selector', 'h1'),
  selector('body', 'Body selector', '.article-body'),
  selector('date', 'Date selector', 'time'),
  selector('labels', 'Labels selector', '.tags a'),
  selector('remove', 'Leave out', '.promo, .related'),
  {
    name: 'dateOrder',
    label: '01/02/2026 is in',
    offers: { '': 'As its language has it', 'day-first': 'February', 'month-first': 'January' },
    kinds: WITH_PAGES,
  },
  { name: 'language', label: 'Language', offers: 'Detected' },
  { name: 'charset', label: 'Charset', offers: 'As declared', kinds: WITH_PAGES },
  { name: 'maxPages', label: 'Listing pages at most', offers: '100', parse: Number },
  { name: 'delaySeconds', label: 'Seconds between requests', offers: '1', parse: Number },
];

const settingsOf = (kind: Kind): Setting[] => SETTINGS.filter(({ kinds }) => kinds?.includes(kind) ?? true);

/** The site as the form now describes it. The server checks it. */
export function siteOf(fields: FormData, site: Site): Site {
  const { kind } = site.config;
  const url = textOf(fields, 'address');
  const selectors: Record<string, unknown> = {};
  const config: Record<string, unknown> =
    site.config.kind === 'wordpress'
      ? { kind, apiUrl: url === site.url ? site.config.apiUrl : undefined }
      : { kind, selectors };
  for (const { name, isSelector, parse = String } of settingsOf(kind)) {
    const typed = textOf(fields, name).trim();
    if (typed) (isSelector ? selectors : config)[name] = parse(typed);
  }
  return { url, config: config as Site['config'] };
}

export function ReadingFields({ site: { url, config } }: { site: Site }): ReactNode {
  const values = { ...config, ...('selectors' in config && config.selectors) } as unknown as Record<
    string,
    string | number | string[] | undefined
  >;
  return (
    <details className="col-span-2">
      <summary className="cursor-pointer font-medium">How it is read</summary>
      <div className="mt-3 grid grid-cols-2 gap-3">
        <Field label="Address that is crawled" className="col-span-2">
          <Input name="address" defaultValue={url} />
        </Field>
        {settingsOf(config.kind).map(({ name, label, offers, parse }) => (
          <Field key={name} label={label}>
            {typeof offers === 'string' ? (
              <Input
                name={name}
                placeholder={offers}
                defaultValue={values[name]?.toString()}
                {...(parse === Number && { type: 'number', min: 0, step: 'any' })}
              />
            ) : (
              <NativeSelect name={name} defaultValue={values[name]}>
                {optionsFrom(offers)}
              </NativeSelect>
            )}
          </Field>
        ))}
      </div>
    </details>
  );
}
