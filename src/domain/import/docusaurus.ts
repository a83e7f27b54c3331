// Docusaurus keeps translations apart from their sources, in a folder for each language, plug-in and version.
import { posix } from 'node:path';
import { canonicalLanguageCode } from '@/domain/languages';

export const DOCUSAURUS_CONFIG = /^(.*\/)?docusaurus\.config\.[cm]?[jt]s$/;

const TRANSLATION = /^(.*\/)?i18n\/([^/]+)\/docusaurus-plugin-content-(docs\/[^/]+|blog|pages)\/(.+)$/;
const SOURCE = /^(docs|blog|src\/pages|versioned_docs\/[^/]+)\/(.+)$/;
const PARTS: Record<string, string> = { docs: 'docs/current', blog: 'blog', 'src/pages': 'pages' };

/** Whether a path from the site's folder lies where Docusaurus looks for pages or their translations. */
export function isDocusaurusContent(path: string): boolean {
  return SOURCE.test(path) || path.startsWith('i18n/');
}

/** The source that a path under `i18n/` translates, and the name of its language's folder. */
export function docusaurusSource(path: string): { source: string; locale: string } | undefined {
  const [, site = '', locale, part, rest] = TRANSLATION.exec(path) ?? [];
  if (!locale) return undefined;
  const folder = Object.keys(PARTS).find((name) => PARTS[name] === part) ?? `versioned_${part}`;
  return { source: `${site}${folder}/${rest}`, locale };
}

export interface DocusaurusSite {
  /** Its folder in the repository: empty, or ending in a slash. */
  root: string;
  /** Its own names for its languages' folders, such as `zh-hans`, by code. */
  locales: Map<string | undefined, string>;
}

export function findDocusaurusSites(paths: readonly string[]): DocusaurusSite[] {
  return paths
    .filter((path) => DOCUSAURUS_CONFIG.test(path))
    .map((config) => {
      const root = config.slice(0, -posix.basename(config).length);
      const inside = paths.filter((path) => path.startsWith(`${root}i18n/`));
      const names = new Set(inside.map((path) => path.slice(root.length).split('/')[1]!));
      return { root, locales: new Map([...names].map((name) => [canonicalLanguageCode(name), name])) };
    });
}

/** Where Docusaurus looks for the translation of a file. Undefined if the file is no page of the site. */
export function docusaurusPath(
  { root, locales }: DocusaurusSite,
  source: string,
  language: string,
): string | undefined {
  const [, folder, rest] = (source.startsWith(root) && SOURCE.exec(source.slice(root.length))) || [];
  if (!folder) return undefined;
  const part = PARTS[folder] ?? folder.replace('versioned_', '');
  return `${root}i18n/${locales.get(language) ?? language}/docusaurus-plugin-content-${part}/${rest}`;
}
