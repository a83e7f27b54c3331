import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import type { OutputFile } from '@/domain/site/site';
import { verifyFiles } from '@/domain/site/verify';

export function readTree(folder: string) {
  const paths = globSync('**', { cwd: folder, ignore: ['pagefind/**'] }).toSorted();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

function roleOf(path: string, content: string): OutputFile['role'] {
  if (content.includes('<urlset')) return 'sitemap';
  if (!path.endsWith('.html') || /content="noindex"|http-equiv="refresh"/.test(content)) return 'other';
  return content.includes('<article') ? 'article' : 'list';
}

/** What Forge's verifier finds wrong with a whole site. */
export function inspectSite(tree: Record<string, string>, base: string) {
  const files = Object.entries(tree).map(([path, content]) => ({ path, content, role: roleOf(path, content) }));
  const { faults, targets, listed } = verifyFiles(files, base);
  const indexable = files.filter(({ role }) => role === 'article' || role === 'list').map(({ path }) => path);
  return [
    ...faults.map(({ path, reason }) => `${path}: ${reason}`),
    ...[...targets].map(([target, from]) => `${from} points at ${target}, which is missing`),
    ...(listed.toSorted().join() === indexable.join() ? [] : ['The sitemaps do not list each page exactly once']),
  ];
}
