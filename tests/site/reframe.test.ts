import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeDocument } from '@/domain/document/make-document';
import { prepareBody, renderBody } from '@/domain/site/body';
import { bytesOf } from '@/domain/site/inserts';
import { articleAddress } from '@/domain/site/paths';
import { resolveText } from '@/domain/site/resolve-text';
import type { LivePage, SiteConfig } from '@/domain/site/site';
import { articlePage } from '@/domain/site/theme/article-page';
import { editionsOf } from '@/domain/site/theme/edition';
import { changesOnlyFrame, reframer } from '@/domain/site/theme/reframe';
import { themeSchema } from '@/domain/site/theme/settings';
import { siblingsOf, versionsOf } from '@/domain/site/theme/versions';
import { verifyFiles } from '@/domain/site/verify';

const LANGUAGES = ['en', 'pt-BR', 'fil'];
const pieces = (glue: string, ...all: string[]) =>
  fc.array(fc.constantFrom(...all), { minLength: 1, maxLength: 6 }).map((some) => some.join(glue));
const text = pieces(
  '',
  'Heat',
  ' Ωμέγα',
  '"',
  "'",
  '&amp;',
  '😀',
  '</head>',
  '</summary><ul>',
  '<p class="demo">',
  '\\',
);
const picture = fc.option(fc.constant({ name: 'a.png', width: 3, height: 2 }), { freq: 2 });

const config = fc
  .record({
    name: text,
    head: fc.oneof(
      fc.constant(''),
      text.map((inside) => `<script>/*${inside}<main id="_main">\n*/</script>`),
    ),
    words: fc.constantFrom({}, {}, {}, { en: { related: 'More from {site}' } }),
    logo: picture,
    about: fc.option(text),
  })
  .map(({ logo, about, ...theme }): SiteConfig => ({
    renderer: 1,
    baseUrl: 'https://example.org/a&b/',
    isPreviewOnly: false,
    timeZone: 'UTC',
    sourceLanguage: 'en',
    languages: LANGUAGES.map((code) => ({ code, hreflang: code, direction: 'ltr' })),
    theme: themeSchema.parse(theme),
    logo,
    plainPages: about ? [{ name: 'about', language: 'en', slug: 'about', title: about, body: 'Us.' }] : [],
    indexNowKey: null,
  }));

const article = fc.record({
  title: text,
  description: text,
  isDemo: fc.boolean(),
  cover: picture.map((shown) => shown && { ...shown, alt: 'A "pump"', credit: null }),
  languages: fc.shuffledSubarray(LANGUAGES, { minLength: 1 }),
  markdown: pieces(
    '\n\n',
    '## Costs',
    '### Why?',
    'Because Ω.',
    '[Live](ID_1) and [gone](ID_2)',
    '![](ASSET_a.png)',
    '![](gone.png)',
    '[![](gone.png)](ID_2)',
    '[Up](#costs)',
    '[Out](https://a.example/)',
    '`ID_7`',
    'See ID_7.',
    '|a|\n|-|\n|b|',
    '<details><summary>A</summary><ul><li>B</li></ul></details>',
    '<p></p>',
    '</main>',
  ),
});

function render(site: SiteConfig, given: typeof article extends fc.Arbitrary<infer T> ? T : never, make = prepareBody) {
  const editions = editionsOf(site);
  const time = '2020-01-01T00:00:00Z';
  const fixed = { masterId: 1, slug: 'heat', publishedAt: time, modifiedAt: time, linkTargets: {}, hasModelText: true };
  const versions = given.languages.map((language) => ({ ...given, ...fixed, language }) as unknown as LivePage);
  const page = versions[0]!;
  const body = make(makeDocument({ title: 'Title', body: given.markdown }, 'model').blocks);
  const pictures = new Map([['a.png', { name: 'a.png', width: 3, height: 2 }]]);
  return articlePage(editions.get(page.language)!, {
    page,
    body,
    text: resolveText(body.html, page, { slugOf: (id) => (id === 1 ? 'live' : undefined), pictures }),
    trail: [],
    related: [page],
    siblings: siblingsOf(versionsOf(editions, versions, articleAddress), '../../'),
    shared: { texts: [], bytes: [] },
  });
}

test('a page with a new frame is the page that the new settings render', () => {
  fc.assert(
    fc.property(config, config, article, (before, after, given) => {
      fc.pre(changesOnlyFrame(before, after));
      const live = render(before, given);
      const reframed = reframer(before, after)(live.path, bytesOf(live));
      expect(bytesOf(reframed).toString()).toBe(bytesOf(render(after, given)).toString());
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a body with inserts gives the same page, links and faults as one without', () => {
  fc.assert(
    fc.property(config, article, (site, given) => {
      const [quick, plain] = [render(site, given), render(site, given, renderBody)];
      expect(bytesOf(quick).toString()).toBe(bytesOf(plain).toString());
      expect(verifyFiles([quick], site.baseUrl)).toEqual(verifyFiles([plain], site.baseUrl));
    }),
    { seed: 1, numRuns: 300 },
  );
});
