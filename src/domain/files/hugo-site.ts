import { stringify } from 'smol-toml';
import type { Language } from '@/domain/languages';

function layout(main: string): string {
  return `<!doctype html>
<html lang="{{ .Lang }}" dir="{{ .Site.Params.direction }}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{ .Title }}</title>
{{ with .Description }}<meta name="description" content="{{ . }}">{{ end }}
{{ range .AllTranslations }}<link rel="alternate" hreflang="{{ .Site.Params.hreflang }}" href="{{ .Permalink }}">{{ end }}
<h1>{{ .Title }}</h1>
${main}
</html>
`;
}

const ARTICLE = `{{ if .Params.demo }}<p lang="en"><strong>Demo text.</strong></p>{{ end }}
{{ with .Params.cover }}<figure><img src="{{ relURL .image }}" alt="{{ .alt }}">
{{ with .credit }}<figcaption><a href="{{ .authorUrl }}">{{ .author }}</a> / <a href="{{ .serviceUrl }}">{{ .service }}</a></figcaption>{{ end }}
</figure>{{ end }}
{{ .Content }}
{{ with .GetTerms "categories" }}<ul>{{ range . }}<li><a href="{{ .RelPermalink }}">{{ .Title }}</a></li>{{ end }}</ul>{{ end }}
{{ with .Params.sources }}<ol>{{ range . }}<li><a href="{{ .address }}">{{ .title }}</a></li>{{ end }}</ol>{{ end }}
{{ if .Params.machine_written }}<p lang="en"><small>Written with a language model.</small></p>{{ end }}`;

const LIST = '<ul>{{ range .Pages }}<li><a href="{{ .RelPermalink }}">{{ .Title }}</a></li>{{ end }}</ul>';

/** What Hugo needs beside the content: its configuration, and the plainest of layouts. The source language is first. */
export function hugoFrame(title: string, baseUrl: string | null, languages: readonly Language[]): [string, string][] {
  const configuration = {
    title,
    baseURL: baseUrl ?? '/',
    defaultContentLanguage: languages[0]!.code.toLowerCase(),
    defaultContentLanguageInSubdir: true,
    taxonomies: { category: 'categories' },
    languages: Object.fromEntries(
      languages.map(({ code, hreflang, direction }, at) => [
        code.toLowerCase(),
        { weight: at + 1, params: { hreflang, direction } },
      ]),
    ),
  };
  return [
    ['hugo.toml', stringify(configuration)],
    ['layouts/_default/single.html', layout(ARTICLE)],
    ['layouts/_default/list.html', layout(LIST)],
  ];
}
