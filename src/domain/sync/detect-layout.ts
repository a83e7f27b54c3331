import { posix } from 'node:path';
import { groupBy, unique } from '@/domain/collections';
import { docusaurusPath, findDocusaurusSites } from '@/domain/import/docusaurus';
import { HOUSEKEEPING, MARKDOWN_EXTENSION } from '@/domain/import/folder-layout';
import { canonicalLanguageCode } from '@/domain/languages';
import type { Layout } from './connections';

const MARKER_FILES: Record<string, RegExp> = {
  Hugo: /^(hugo\.(toml|ya?ml|json)$|config\/_default\/|archetypes\/)/,
  Jekyll: /^_config\.ya?ml$/,
  MkDocs: /^mkdocs\.ya?ml$/,
  Flutter: /^pubspec\.yaml$/,
};

const MARKER_PACKAGES: Record<string, string> = {
  next: 'Next.js',
  nuxt: 'Nuxt',
  astro: 'Astro',
  gatsby: 'Gatsby',
  '@docusaurus/core': 'Docusaurus',
  '@11ty/eleventy': 'Eleventy',
  vitepress: 'VitePress',
  '@angular/core': 'Angular',
  svelte: 'Svelte',
  react: 'React',
  vue: 'Vue',
  i18next: 'i18next',
  'next-intl': 'next-intl',
  'react-intl': 'FormatJS',
  'vue-i18n': 'Vue I18n',
};

const CONTENT_FOLDERS = ['content', 'src/content/docs', 'src/content', '_posts', 'docs', 'posts', 'articles', 'blog'];
const NOT_OWN = /(^|\/)(node_modules|vendor|themes|dist|build|tests?|fixtures|\.[^/]+)\//;

export function detectFrameworks(paths: readonly string[], packageJson: string): string[] {
  return [
    ...Object.keys(MARKER_FILES).filter((name) => paths.some((path) => MARKER_FILES[name]!.test(path))),
    ...Object.entries(MARKER_PACKAGES).flatMap(([name, label]) => (packageJson.includes(`"${name}":`) ? label : [])),
  ];
}

/** Proposes the files to sync, from a repository's paths. */
export function detectLayout(allPaths: readonly string[], sourceLanguage: string): Layout {
  const paths = allPaths.filter((path) => !NOT_OWN.test(path));
  const texts = paths.filter((path) => MARKDOWN_EXTENSION.test(path) && !HOUSEKEEPING.test(path));
  const usual = CONTENT_FOLDERS.find((folder) => texts.some((path) => path.startsWith(`${folder}/`)));
  // Only the site's own folder holds both its sources and their translations.
  const site = findDocusaurusSites(paths).find((one) =>
    texts.some((path) => docusaurusPath(one, path, sourceLanguage)),
  );
  const isOnlyText = texts.length > 0 && !paths.includes('package.json');
  return {
    contentFolder: site?.root.slice(0, -1) ?? usual ?? (isOnlyText ? '' : null),
    stringFiles: detectPatterns(paths, sourceLanguage),
  };
}

function detectPatterns(paths: readonly string[], sourceLanguage: string): string[] {
  const names = paths
    .filter((path) => path.endsWith('.json'))
    .flatMap((path) => {
      const tag = [...path.matchAll(/(?<=^|[/._])[a-z]{2,3}(?:[-_][a-z\d]{2,4})?(?=\/|\.json$)/gi)].findLast(
        ([written]) => canonicalLanguageCode(written) === sourceLanguage,
      );
      return tag ? `${path.slice(0, tag.index)}{lang}${path.slice(tag.index + tag[0].length)}` : [];
    });
  return unique(
    [...groupBy(names, (name) => posix.dirname(name))].flatMap(([folder, inside]) =>
      folder.includes('{lang}') ? `${folder}/*.json` : inside,
    ),
  );
}
