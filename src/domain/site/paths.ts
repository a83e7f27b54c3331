// Where things stand in a site. A page's address ends in a slash and has none at its start.

/** Folders that the theme uses beside a language's articles. */
export const RESERVED_SLUGS: readonly string[] = ['topics', 'page', 'search', 'info'];

export const SEARCH_FOLDER = 'pagefind';
/** In a language's search bundle, it lists the folders of its shards. */
export const SEARCH_SHARDS = 'shards.json';

/**
 * A language is indexed in shards, by the order in which its pages first went live. So a correction costs one shard, and
 * memory does not grow with the site.
 */
export const SHARD_SIZE = 400;

/** Added to a preview's key, it shows the next release. */
export const NEXT_SUFFIX = '-next';

export function homeAddress(language: string): string {
  return `${language.toLowerCase()}/`;
}

export function articleAddress({ language, slug }: { language: string; slug: string }): string {
  return `${homeAddress(language)}${slug}/`;
}

export function categoryAddress({ language, slug }: { language: string; slug: string }): string {
  return `${homeAddress(language)}topics/${slug}/`;
}

export function plainPageAddress({ language, slug }: { language: string; slug: string }): string {
  return `${homeAddress(language)}info/${slug}/`;
}

export function archiveAddress(front: string, sheet: number): string {
  return `${front}page/${sheet + 1}/`;
}

export function searchAddress(language: string): string {
  return `${homeAddress(language)}search/`;
}

export function searchBundle(language: string): string {
  return `${SEARCH_FOLDER}/${homeAddress(language)}`;
}

export function feedPath(language: string): string {
  return `${homeAddress(language)}feed.xml`;
}

export function imagePath(name: string): string {
  return `images/${name}`;
}

/** Stored images and the search index's parts have their content's hash in their names. */
export function isNamedByContent(path: string): boolean {
  return /^images\/|\.pf_(fragment|index|meta|filter)$/.test(path);
}

/** The file that a static host serves for an address. */
export function fileOf(address: string): string {
  return address === '' || address.endsWith('/') ? `${address}index.html` : address;
}

export function addressOf(path: string): string {
  return path.replace(/(?<=^|\/)index\.html$/, '');
}

/** Leads from an address up to the site's root. Pages link relatively, so that they work under any base path. */
export function rootFrom(address: string): string {
  let root = '';
  for (let at = address.indexOf('/'); at >= 0; at = address.indexOf('/', at + 1)) root += '../';
  return root;
}
