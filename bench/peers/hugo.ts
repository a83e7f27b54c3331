import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { DocumentText } from '@/domain/document/make-document';
import { DEFAULT_LANGUAGE_CODES } from '@/domain/languages';
import { seconds } from '../support';

const CARD = `<li><h3><a href="{{.RelPermalink}}">{{.Title}}</a></h3><p>{{.Description}}</p>{{.Date | time.Format ":date_long"}}</li>`;

/** What Forge's theme has: hreflang, JSON-LD, a language switcher, breadcrumbs, contents, related articles, paged lists. */
const THEME = {
  'config.json': JSON.stringify({
    baseURL: 'https://example.org/',
    title: 'Bench',
    defaultContentLanguageInSubdir: true,
    disableKinds: ['taxonomy', 'term'],
    services: { rss: { limit: 24 } },
    outputs: { section: ['html'] },
    pagination: { pagerSize: 12 },
    paginate: 12,
    // Off is what Forge does not do either.
    markup: {
      highlight: { codeFences: false },
      goldmark: { renderer: { unsafe: true }, extensions: { typographer: false, definitionList: false } },
    },
    languages: Object.fromEntries(DEFAULT_LANGUAGE_CODES.map((code, at) => [code, { weight: at + 1 }])),
  }),
  'layouts/partials/hreflang.html': `{{range .AllTranslations}}<link rel="alternate" hreflang="{{.Lang}}" href="{{.Permalink}}">{{end}}`,
  'layouts/partials/menu.html': `{{range .AllTranslations}}<a href="{{.RelPermalink}}">{{.Lang}}</a>{{end}}`,
  'layouts/_default/baseof.html': `<!doctype html><html lang="{{.Lang}}"><head><title>{{.Title}}</title>
<meta name="description" content="{{.Description}}"><link rel="canonical" href="{{.Permalink}}">
{{partialCached "hreflang.html" . .TranslationKey}}
<meta property="og:title" content="{{.Title}}"><meta property="og:url" content="{{.Permalink}}">
<script type="application/ld+json">{{dict "@type" "Article" "headline" .Title "inLanguage" .Lang "datePublished" .Date}}</script>
</head><body>{{partialCached "menu.html" . .TranslationKey}}{{block "main" .}}{{end}}</body></html>`,
  'layouts/_default/list.html': `{{define "main"}}<h1>{{.Title}}</h1>{{range .Paginator.Pages}}${CARD}{{end}}{{end}}`,
  'layouts/_default/single.html': `{{define "main"}}{{range .Ancestors.Reverse}}<a href="{{.RelPermalink}}">{{.Title}}</a>{{end}}
<h1>{{.Title}}</h1>{{.TableOfContents}}{{.Content}}{{with .PrevInSection}}${CARD}{{end}}{{with .NextInSection}}${CARD}{{end}}{{end}}`,
};

const INSTALLED = join(import.meta.dirname, 'hugo');
const ENVIRONMENT = {
  ...process.env,
  PATH: `${INSTALLED}:${process.env.PATH}`,
  LD_LIBRARY_PATH: INSTALLED,
  // Go's collector trades memory for time.
  GOGC: '400',
};

/** On Debian, the newest Hugo is installed beside this file. Anywhere else, the one on PATH serves. */
function hugoVersion(): string | undefined {
  if (!existsSync(join(INSTALLED, 'hugo'))) spawnSync(join(import.meta.dirname, 'install-hugo.sh'), [INSTALLED]);
  const { status, stdout } = spawnSync('hugo', ['version'], { env: ENVIRONMENT, encoding: 'utf8' });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * Writes the same articles as a site for Hugo, if there is one. Returns a function that builds it into a
 * new folder, and gives the seconds that took.
 */
export function prepareHugo(
  parent: string,
  ids: readonly number[],
  textOf: (id: number, language: string) => DocumentText,
): (() => Promise<number>) | undefined {
  const version = hugoVersion();
  console.error(version ?? 'Hugo was not found, so there are no ratios; put it on PATH.');
  if (!version) return undefined;
  const cwd = join(parent, 'hugo');
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  };
  for (const [path, text] of Object.entries(THEME)) write(path, text);
  for (const [at, id] of ids.entries()) {
    for (const language of DEFAULT_LANGUAGE_CODES) {
      const { body, title, description } = textOf(id, language);
      write(
        `content/section-${Math.floor(at / 40)}/${id}.${language}.md`,
        `${JSON.stringify({ title, description, date: '2020-01-01' })}\n\n${body}`,
      );
    }
  }
  const options = { cwd, env: ENVIRONMENT };
  let builds = 0;
  return () => seconds(() => promisify(execFile)('hugo', ['--quiet', '--destination', `public-${++builds}`], options));
}
