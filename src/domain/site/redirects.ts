import { fileOf, rootFrom } from './paths';
import type { OutputFile } from './site';
import type { Edition } from './theme/edition';
import { each, escape } from './theme/html';

/** For hosts that ignore `_redirects`. Search engines take an instant refresh as permanent. */
export function redirectPage({ config, code }: Edition, from: string, to: string): OutputFile {
  const target = rootFrom(from) + to;
  const name = escape(config.theme.name);
  const content = `<!doctype html>
<html lang="${code}"><head><meta charset="utf-8"><title>${name}</title>
<link rel="canonical" href="${escape(config.baseUrl + to)}">
<meta http-equiv="refresh" content="0; url=${target}">
</head><body><a href="${target}">${name}</a></body></html>
`;
  return { path: fileOf(from), role: 'other', content };
}

export interface Move {
  from: string;
  to: string;
}

/** Every earlier address leads straight to the present one, so there are no chains. */
export function movesOf<Item extends { slug: string; formerSlugs: string[] }>(
  item: Item,
  addressOf: (item: Item) => string,
): Move[] {
  return item.formerSlugs.map((slug) => ({ from: addressOf({ ...item, slug }), to: addressOf(item) }));
}

export function redirectsFile(baseUrl: string, moves: readonly Move[]): OutputFile[] {
  const base = new URL(baseUrl).pathname;
  const content = each(moves, ({ from, to }) => `${base}${from} ${base}${to} 301\n`);
  return content ? [{ path: '_redirects', role: 'other', content }] : [];
}
