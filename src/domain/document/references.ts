import { decodeHTML, escapeUTF8 } from 'entities';

/** A link or an image that does not name a host, so that Forge must say where it leads. */
export interface Reference {
  kind: 'link' | 'image';
  address: string;
}

/** What the relative addresses of an imported file stand for: `ID_12`, `ID_12#costs` or `ASSET_<file name>`. */
export type LinkTargets = Record<string, string>;

export interface Resolved {
  address: string;
  width?: number;
  height?: number;
}

const ELSEWHERE = '(?!https?://|//|mailto:|tel:|data:image/)';
const LINK = new RegExp(`<a href="${ELSEWHERE}([^"]*)"([^>]*)>([^]*?)</a>`, 'gi');
const IMAGE = new RegExp(`<img src="${ELSEWHERE}([^"]*)"([^>]*)>`, 'gi');

/** All that `resolveReferences` may change, apart from paragraphs that were empty before. */
export const RESOLVABLE = new RegExp(`(?:<p>)?(?:${LINK.source}|${IMAGE.source})+(?:</p>)?`, 'gi');

export function articleReference(masterId: number, fragment = ''): string {
  return `ID_${masterId}${fragment && `#${fragment}`}`;
}

export function parseArticleReference(address: string): { masterId: number; fragment: string } | undefined {
  const match = /^ID_(\d{1,9})(?:#(.*))?$/.exec(address);
  return match ? { masterId: Number(match[1]), fragment: match[2] ?? '' } : undefined;
}

export function assetReference(name: string): string {
  return `ASSET_${name}`;
}

export function parseAssetReference(address: string): string | undefined {
  return /^ASSET_([\w.-]+)$/.exec(address)?.[1];
}

/** Percent-decodes an address; one with a stray `%` is meant as it is written. */
export function decodeAddress(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

export function anchorsIn(html: string): Set<string> {
  return new Set(Array.from(html.matchAll(/<[a-z][^<>]*? id="([^"]*)"/g), (match) => decodeHTML(match[1]!)));
}

/**
 * Gives rendered HTML its final addresses. A link that leads nowhere becomes its text and such an image is left out,
 * so nothing ships broken. Links to the page's own anchors need no resolving.
 */
export function resolveReferences(html: string, resolve: (reference: Reference) => Resolved | undefined): string {
  let anchors: Set<string> | undefined;
  return html
    .replace(IMAGE, (_, source: string, rest: string) => {
      const image = resolve({ kind: 'image', address: decodeHTML(source) });
      if (!image) return '';
      const size =
        image.width && !/ (?:width|height)="/.test(rest) ? ` width="${image.width}" height="${image.height}"` : '';
      return `<img src="${escapeUTF8(image.address)}"${size} loading="lazy"${rest}>`;
    })
    .replace(LINK, (link, href: string, rest: string, text: string) => {
      const address = decodeHTML(href);
      if (address === '#' || address === '#top') return link;
      if (address.startsWith('#') && (anchors ??= anchorsIn(html)).has(decodeAddress(address.slice(1)))) return link;
      const target = resolve({ kind: 'link', address });
      return target ? `<a href="${escapeUTF8(target.address)}"${rest}>${text}</a>` : text;
    })
    .replaceAll('<p></p>', '');
}

/** Every reference that `resolveReferences` would ask about. */
export function listReferences(html: string): Reference[] {
  const references: Reference[] = [];
  resolveReferences(html, (reference) => void references.push(reference));
  return references;
}
