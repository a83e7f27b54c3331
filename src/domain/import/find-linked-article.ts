import { posix } from 'node:path';
import { canonicalLanguageCode } from '@/domain/languages';
import { MARKDOWN_EXTENSION } from './folder-layout';

/** The names that a link may use for an article: its files' paths without extension, and its key. */
export function articleNames(articles: readonly { key: string; paths: string[] }[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const { key } of articles) names.set(comparable(key.replace(/(^|\/)(_?index|readme)$/i, '')), key);
  for (const { key, paths } of articles) for (const name of [key, ...paths]) names.set(comparable(name), key);
  return names;
}

function comparable(path: string): string {
  const bare = path
    .normalize('NFC')
    .toLowerCase()
    .replace(MARKDOWN_EXTENSION, '')
    .replace(/(^|\/)index\.html?$|\.html?$/, '');
  return posix.normalize(bare || '.').replace(/\/$/, '');
}

/** The key of the article that a link in `from` leads to, whether it names a file or the page that a site made of it. */
export function findLinkedArticle(
  path: string,
  from: { path: string; key: string },
  names: ReadonlyMap<string, string>,
): string | undefined {
  const [, first = '', ...rest] = path.split('/');
  const candidates = path.startsWith('/')
    ? [path.slice(1), ...(canonicalLanguageCode(first) ? [rest.join('/')] : [])]
    : [posix.dirname(from.path), from.key, posix.dirname(from.key), ''].map((folder) => posix.join(folder, path));
  return candidates.map((candidate) => names.get(comparable(candidate))).find((key) => key !== undefined);
}
