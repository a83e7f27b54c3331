import { posix } from 'node:path';
import { bodyOf, type Document } from '@/domain/document/document';
import { decodeAddress, listReferences } from '@/domain/document/references';
import { renderBlocks } from '@/domain/document/render';
import { docusaurusPath, docusaurusSource, findDocusaurusSites } from '@/domain/import/docusaurus';
import { MARKDOWN_EXTENSION, placeFiles, translationPath } from '@/domain/import/folder-layout';
import { pathOfStringFile, placeStringFiles } from '@/domain/strings/patterns';
import type { Layout } from '@/domain/sync/connections';
import type { UnwrittenPage } from '@/server/sync/deliverables';
import { pathsIn, type WorkingCopy } from './working-copy';

export interface PlacedPage {
  page: UnwrittenPage;
  /** From the top of the repository. */
  path: string;
  /** As the page knows it. Missing where it would lie outside the content folder. */
  filePath?: string;
}

/** Where each page's file is or would be, for the pages whose source is among the synced files. */
export function placePages(
  copy: WorkingCopy,
  layout: Layout,
  languages: string[],
  pages: readonly UnwrittenPage[],
): PlacedPage[] {
  const { contentFolder } = layout;
  const strings = new Set(placeStringFiles(copy.files.keys(), layout.stringFiles).map(({ path }) => path));
  const inFolder = contentFolder === null ? [] : pathsIn(contentFolder, copy.files.keys());
  const texts = placeFiles(
    inFolder.filter((path) => MARKDOWN_EXTENSION.test(path)),
    languages,
  );
  const usesFolders = [...texts].some(([path, { key, language }]) => language && path.includes(`/${key}.`));
  const sites = findDocusaurusSites([...copy.files.keys()]);
  return pages.flatMap((page) => {
    const { sourcePath, key, language } = page;
    if (page.isStrings) {
      const path = page.filePath ?? pathOfStringFile(key, language);
      return strings.has(sourcePath) ? { page, path, filePath: path } : [];
    }
    if (!texts.has(sourcePath)) return [];
    // A file that stayed behind when its source was renamed is no longer this page's.
    const isInPlace = texts.get(page.filePath ?? '')?.key === key;
    const inRepository = (path: string): string => posix.join(contentFolder!, path);
    const path = isInPlace
      ? inRepository(page.filePath!)
      : (sites.map((site) => docusaurusPath(site, inRepository(sourcePath), language)).find(Boolean) ??
        inRepository(translationPath(sourcePath, key, language, usesFolders)));
    return { page, path, filePath: pathsIn(contentFolder!, [path])[0] };
  });
}

export interface FileCopy {
  from: string;
  to: string;
}

/** Docusaurus stops its build at a translation that lacks the images and downloads which stand beside its source. */
export function findMissingAssets({ files }: WorkingCopy, path: string, document: Document): FileCopy[] {
  const source = docusaurusSource(path)?.source;
  if (!source) return [];
  return listReferences(renderBlocks(bodyOf(document)).html).flatMap(({ address }) => {
    const name = decodeAddress(address.replace(/[?#].*/s, ''));
    const [from, to] = [posix.join(source, '..', name), posix.join(path, '..', name)];
    const isAsset = !name.startsWith('/') && !/\.(mdx?|markdown)$/i.test(name) && files.has(from);
    return isAsset && !files.has(to) && /(^|\/)i18n\//.test(to) ? { from, to } : [];
  });
}
