import {
  articleReference,
  assetReference,
  decodeAddress,
  type LinkTargets,
  parseArticleReference,
  parseAssetReference,
  resolveReferences,
} from '@/domain/document/references';
import { articleAddress, imagePath, rootFrom } from './paths';
import type { LivePage, Picture } from './site';

export interface Destinations {
  /** Undefined unless the article is live in that language. */
  slugOf(masterId: number, language: string): string | undefined;
  pictures: ReadonlyMap<string, Picture>;
}

/** What an address in a text stands for. */
export function targetOf(address: string, targets: LinkTargets): string {
  const key = Object.hasOwn(targets, address) || !address.includes('%') ? address : decodeAddress(address);
  return Object.hasOwn(targets, key) ? targets[key]! : address;
}

/** Gives a page's text its final addresses, and notes what they depend on. */
export function resolveText(html: string, page: LivePage, to: Destinations): { html: string; uses: string[] } {
  const root = rootFrom(articleAddress(page));
  const uses = new Set<string>();
  const resolved = resolveReferences(html, ({ kind, address }) => {
    const target = targetOf(address, page.linkTargets);
    const picture = to.pictures.get(parseAssetReference(target) ?? '');
    if (picture) {
      uses.add(assetReference(picture.name));
      return { address: root + imagePath(picture.name), width: picture.width, height: picture.height };
    }
    const article = kind === 'link' ? parseArticleReference(target) : undefined;
    if (!article) return undefined;
    uses.add(articleReference(article.masterId));
    const slug = to.slugOf(article.masterId, page.language);
    if (!slug) return undefined;
    return {
      address: root + articleAddress({ language: page.language, slug }) + (article.fragment && `#${article.fragment}`),
    };
  });
  return { html: resolved, uses: [...uses] };
}
