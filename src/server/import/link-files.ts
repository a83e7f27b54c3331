import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { unique } from '@/domain/collections';
import { bodyOf, type Document } from '@/domain/document/document';
import {
  anchorsIn,
  articleReference,
  assetReference,
  decodeAddress,
  type LinkTargets,
  listReferences,
  type Reference,
} from '@/domain/document/references';
import { renderBlocks } from '@/domain/document/render';
import { findUnshownMarkup } from '@/domain/import/unshown-markup';
import { isUserError } from '@/domain/errors';
import { articleNames, findLinkedArticle } from '@/domain/import/find-linked-article';
import { MAX_IMAGE_BYTES } from '@/domain/site/image-size-limit';
import type { Tx } from '@/server/database/client';
import { storeImage } from '@/server/publishing/store-image';
import type { ContentFile, FileNote } from './read-content-folder';

export interface LinkableArticle {
  key: string;
  masterId: number;
  source: ContentFile;
  translations: ContentFile[];
  /** All of its files, in any language. */
  paths: string[];
}

/** Where site generators keep the files that they serve from the root. */
const STATIC_FOLDERS = ['', 'static', 'public'];

/** Returns a function that works out where a file's relative links and images lead, and notes those that lead nowhere. */
export function createLinker(
  tx: Tx,
  projectId: number,
  root: string,
  articles: readonly LinkableArticle[],
  notes: FileNote[],
): (file: ContentFile, document: Document) => Promise<LinkTargets> {
  const names = articleNames(articles);
  const byKey = new Map(articles.map((article) => [article.key, article]));
  const anchors = new Map<string, Set<string>>();
  const images = new Map<string, Promise<string>>();
  const realRoot = realpathSync(root);

  /** A person's translation has its own wording's anchors beside its source's. */
  function hasAnchor({ source, translations }: LinkableArticle, language: string, fragment: string): boolean {
    return [source, ...translations.filter((file) => file.language === language)].some(({ path, document }) => {
      if (!anchors.has(path)) anchors.set(path, anchorsIn(renderBlocks(bodyOf(document)).html));
      return anchors.get(path)!.has(decodeAddress(fragment));
    });
  }

  /** Only files inside the folder are published, whatever a link or a symbolic link says. */
  function findImage(path: string, file: ContentFile): string | undefined {
    const folders = path.startsWith('/') ? STATIC_FOLDERS : [dirname(file.path), file.key, dirname(file.key)];
    const candidates = folders.flatMap((folder) =>
      unique([path, path.normalize('NFC'), path.normalize('NFD')]).map((name) => join(realRoot, folder, name)),
    );
    return candidates.find((candidate) => {
      try {
        const stats = statSync(candidate);
        return stats.isFile() && stats.size <= MAX_IMAGE_BYTES && realpathSync(candidate).startsWith(realRoot + sep);
      } catch {
        return false;
      }
    });
  }

  async function resolveOne({ kind, address }: Reference, file: ContentFile): Promise<string | undefined> {
    const note = (text: string): undefined => void notes.push({ path: file.path, message: `${file.path}: ${text}` });
    const [, written = '', fragment = ''] = /^([^?#]*)[^#]*#?(.*)$/s.exec(address)!;
    const path = decodeAddress(written).replaceAll('\\', '/');
    const shown = decodeAddress(address);

    if (kind === 'link') {
      const article = byKey.get((path && findLinkedArticle(path, file, names)) ?? '');
      if (!article)
        return note(`the link to ${shown || 'nothing'} leads to no article or heading, so it is plain text.`);
      if (fragment === '' || hasAnchor(article, file.language, fragment))
        return articleReference(article.masterId, fragment);
      note(`the link to ${shown} names a heading that is not there, so it leads to the top of the article.`);
      return articleReference(article.masterId);
    }
    const image = findImage(path, file);
    if (!image) return note(`the image ${shown} is not in the folder, so it is left out.`);
    try {
      if (!images.has(image)) images.set(image, storeImage(tx, projectId, readFileSync(image), path));
      return assetReference(await images.get(image)!);
    } catch (error) {
      if (!isUserError(error)) throw error;
      return note(`an image is left out. ${error.message}`);
    }
  }

  return async (file, document) => {
    const targets: LinkTargets = {};
    const references = new Map(listReferences(renderBlocks(bodyOf(document)).html).map((one) => [one.address, one]));
    for (const reference of references.values()) {
      const target = await resolveOne(reference, file);
      // An empty target keeps an address such as ID_7 in a person's file from being taken for an article's id.
      if (target || /^(ID|ASSET)_/.test(reference.address)) targets[reference.address] = target ?? '';
    }
    for (const message of findUnshownMarkup(document))
      notes.push({ path: file.path, message: `${file.path}: ${message}` });
    return targets;
  };
}
