import { isAbsolute, relative } from 'node:path';
import { makeDocument } from '@/domain/document/make-document';
import { bodyOf, type Document } from '@/domain/document/document';
import { UserError } from '@/domain/errors';
import { extractArticle } from '@/domain/extraction/extract-article';
import { htmlToMarkdown } from '@/domain/extraction/html-to-markdown';
import type { V5Page } from '@/domain/files/v5';
import { parseMarkdownFile } from '@/domain/import/parse-markdown-file';
import { readText } from '@/server/import/read-text';

function fromHtml(html: string, { url, title: known }: V5Page): Document {
  const { title, description, content, base = url } = extractArticle(html, { url });
  return makeDocument(
    { title: title || known || url, description, body: content ? htmlToMarkdown(content, base) : '' },
    'person',
  );
}

/** The text of a page's file, which is HTML or Markdown. Its hash follows from this, never from a column of v5. */
export function readPageFile(root: string, file: string | null | undefined, page: V5Page): Document {
  if (!file) throw new UserError('v5 names no file for it.');
  const path = isAbsolute(file) ? relative(root, file) : file;
  const text = readText(root, path);
  const isMarkdown = /\.(?:md|markdown|txt)$/i.test(path);
  const document = isMarkdown ? parseMarkdownFile(text, path, page.title || page.url).document : fromHtml(text, page);
  if (bodyOf(document).length === 0) throw new UserError(`${path} has no text.`);
  return document;
}
