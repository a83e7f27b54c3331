// A part is the unit of rendering: the files that are made together, in every language. Its name is `kind:argument`.

/** Cards per sheet of a list. Sheets count from the oldest, so a new article leaves the older ones as they are. */
export const SHEET_SIZE = 12;
/** A list's front page shows its two newest sheets; the others are its archive. */
export const FRONT_SHEETS = 2;
/** Related articles are this many on either side of an article in its category. */
export const NEIGHBOURS = 3;
/** Article ids per sitemap, so that one change rewrites little. */
export const SITEMAP_SPAN = 32;
/** Stands for the home page where a category's id is expected. */
export const HOME = 0;

export function sheetOf(position: number): number {
  return Math.floor(position / SHEET_SIZE);
}

export const PART = {
  article: (masterId: number): string => `article:${masterId}`,
  front: (categoryId: number): string => `front:${categoryId}`,
  archive: (categoryId: number, sheet: number): string => `archive:${categoryId}:${sheet}`,
  sitemap: (masterId: number): string => `sitemap:${Math.floor(masterId / SITEMAP_SPAN)}`,
  image: (name: string): string => `image:${name}`,
  /** Search pages, plain pages, the 404 page and robots.txt. */
  frame: 'frame',
  style: 'style',
  redirects: 'redirects',
  listSitemap: 'listSitemap',
  sitemapIndex: 'sitemapIndex',
};

export type PartKind = keyof typeof PART;

export function parsePart(part: string): { kind: PartKind; argument: string } {
  const [kind, ...rest] = part.split(':');
  return { kind: kind as PartKind, argument: rest.join(':') };
}
