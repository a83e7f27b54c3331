import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { chunks } from '@/domain/collections';
import { bodyOf, type Document } from '@/domain/document/document';
import { isUserError, UserError } from '@/domain/errors';
import { titleFromKey } from '@/domain/import/folder-layout';
import { readsAsRevision } from '@/domain/import/merge-base';
import { parseMarkdownFile } from '@/domain/import/parse-markdown-file';
import { writeMarkdownFile } from '@/domain/import/write-markdown-file';
import { MAX_STRING_CHARACTERS, valueOfText } from '@/domain/strings/keys';
import { keysOf } from '@/domain/strings/merge-string-file';
import { writeStringFile } from '@/domain/strings/write-string-file';
import type { Layout } from '@/domain/sync/connections';
import { loadRevisions } from '@/server/content/load-revisions';
import type { Tx } from '@/server/database/client';
import { MAX_FILE_BYTES, readText } from '@/server/import/read-text';
import type { UnwrittenPage } from '@/server/sync/deliverables';
import { type FileCopy, findMissingAssets, type PlacedPage, placePages } from './place-pages';
import type { WorkingCopy } from './working-copy';

const PAGES_AT_ONCE = 200;

export interface ComposedFile extends Required<PlacedPage> {
  /** Missing where the file says it all already. */
  bytes?: Buffer;
  assets: FileCopy[];
}

interface Texts {
  approved: Document;
  lastRead?: Document;
  current?: string;
  source: string;
}

function composeStrings(path: string, { approved, lastRead, current = '', source }: Texts): string {
  if (current.trim() && !lastRead)
    throw new UserError(`${path} holds text that Forge has not read, so it is left alone.`);
  const values = new Map(bodyOf(approved).map(({ id, text }) => [id, valueOfText(text)]));
  const [tooLong] = [...values].find(([, value]) => value.length > MAX_STRING_CHARACTERS) ?? [];
  if (tooLong)
    throw new UserError(`${path} is left alone, since ${tooLong} has more than 10,000 characters; shorten it.`);
  // A key that no source ever had is not Forge's to remove.
  const removed = [...keysOf(lastRead).values()].filter(({ id, sourceHash }) => sourceHash && !values.has(id));
  return writeStringFile({ current, source, values, removed: new Set(removed.map(({ id }) => id)) }, path);
}

function composeMarkdown(path: string, page: UnwrittenPage, { approved, lastRead, current, source }: Texts): string {
  const fallbackTitle = titleFromKey(page.key);
  const file = current === undefined ? undefined : parseMarkdownFile(current, path, fallbackTitle);
  if (file && (file.isDraft || !(file.isEmpty || (lastRead && readsAsRevision(file.document, lastRead))))) {
    throw new UserError(`${path} is a draft, or holds text that Forge has not read, so it is left alone.`);
  }
  const target = {
    path,
    language: page.language,
    fallbackTitle,
    current: current?.trim() ? current : undefined,
    source,
  };
  const text = writeMarkdownFile(approved, target);
  if (!readsAsRevision(parseMarkdownFile(text, path, fallbackTitle).document, approved)) {
    throw new UserError(`${path} would not read back as the approved text, so it is left alone.`);
  }
  return text;
}

function dropsPersonsText({ approved, lastRead }: Texts): boolean {
  const inFile = new Set(lastRead?.blocks.map(({ id }) => id));
  return !!approved.orphans?.some(({ id }) => inFile.has(id));
}

/** In the encoding that the file had. */
function encodeLike(earlier: Buffer | undefined, text: string): Buffer {
  const encoding = earlier && getBOMEncoding(earlier);
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\uFEFF${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

function isWritable({ files, links }: WorkingCopy, path: string): boolean {
  const ways = path.split('/').map((_, at, parts) => parts.slice(0, at + 1).join('/'));
  return !/\p{Cc}/u.test(path) && !ways.some((way) => links.has(way) || (way !== path && files.has(way)));
}

/** The files that say what these pages' approved revisions say, and a note for each that is left alone. */
export async function composeFiles(
  db: Tx,
  copy: WorkingCopy,
  { layout, languages }: { layout: Layout; languages: string[] },
  pages: readonly UnwrittenPage[],
): Promise<{ files: ComposedFile[]; notes: string[] }> {
  const files: ComposedFile[] = [];
  const notes: string[] = [];
  for (const some of chunks(placePages(copy, layout, languages, pages), PAGES_AT_ONCE)) {
    const revisions = await loadRevisions(
      db,
      some.flatMap(({ page }) => [page.revisionId, page.fileRevisionId]),
    );
    for (const { page, path, filePath } of some) {
      const exists = copy.files.has(path);
      try {
        if (filePath === undefined) {
          throw new UserError(
            `${path} is outside the content folder; choose the Docusaurus site’s own folder instead.`,
          );
        }
        if (!isWritable(copy, path)) {
          throw new UserError(`${path} is no ordinary file, or lies behind a symbolic link, so it is left alone.`);
        }
        const texts: Texts = {
          approved: revisions(page.revisionId)!.document,
          lastRead: revisions(page.fileRevisionId)?.document,
          current: exists ? readText(copy.root, path) : undefined,
          source: readText(copy.root, posix.join(page.isStrings ? '' : layout.contentFolder!, page.sourcePath)),
        };
        if (page.lagsBehindSourceFile && dropsPersonsText(texts)) {
          throw new UserError(`${path} is left alone until its translation follows the newest source text.`);
        }
        const text = page.isStrings ? composeStrings(path, texts) : composeMarkdown(path, page, texts);
        const earlier = exists ? readFileSync(join(copy.root, path)) : undefined;
        const bytes = text === texts.current ? undefined : encodeLike(earlier, text);
        // One file that cannot be read stops every later sync.
        if (bytes && bytes.length > MAX_FILE_BYTES) {
          throw new UserError(`${path} would be larger than 4 MB, so it is left alone; split its source file.`);
        }
        const assets = findMissingAssets(copy, path, texts.approved).filter(({ to }) => isWritable(copy, to));
        files.push({ page, path, filePath, bytes, assets });
      } catch (error) {
        if (!isUserError(error)) throw error;
        notes.push(error.message);
      }
    }
  }
  return { files, notes };
}
