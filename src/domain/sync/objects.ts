import { lookup } from 'mrmime';
import { isNamedByContent, SEARCH_SHARDS } from '@/domain/site/paths';

export const MANIFEST_PATH = 'forge-manifest.json';

export function headersOf(path: string): Record<string, string> {
  const type = path === '_redirects' ? 'text/plain' : (lookup(path) ?? 'application/octet-stream');
  return {
    'content-type': /^text\/|json$|xml$/.test(type) ? `${type}; charset=utf-8` : type,
    'cache-control': isNamedByContent(path) ? 'public, max-age=31536000, immutable' : 'public, max-age=60',
  };
}

/** `locales/{lang}/common.json` in French is `strings/fr/locales/common.json`. */
export function stringsPath(name: string, language: string): string {
  return `strings/${language}/${name.replace(/\/\{lang\}|^\{lang\}\/|[._-]?\{lang\}/, '').replace(/^\.json$/, 'index.json')}`;
}

export function isStringsPath(path: string): boolean {
  return path.startsWith('strings/');
}

/** What a file may point at has a lower rank: assets, then articles, then the pages that lead to them, then indexes. */
function rankOf(path: string): number {
  if (path === 'sitemap.xml' || path.endsWith(`/${SEARCH_SHARDS}`)) return 6;
  if (/\.xml$|^robots\.txt$|^_redirects$|pagefind-entry\.json$/.test(path)) return 5;
  if (!path.endsWith('.html')) return 0;
  const depth = path.split('/').length;
  return depth === 3 ? 1 : depth > 3 ? 2 : 5 - depth;
}

function inWaves(paths: readonly string[], waveOf: (path: string) => number): string[][] {
  const waves: string[][] = [];
  for (const path of paths) (waves[waveOf(path)] ??= []).push(path);
  return waves.filter(Boolean);
}

/** Groups to upload one after another. No page that is live is replaced before all new pages and assets are there. */
export function uploadWaves(paths: readonly string[], isLive: (path: string) => boolean): string[][] {
  return inWaves(paths, (path) => {
    const rank = rankOf(path);
    return rank + (rank >= 5 ? 10 : isLive(path) ? 5 : 0);
  });
}

export function deletionWaves(paths: readonly string[]): string[][] {
  return inWaves(paths, rankOf).toReversed();
}
