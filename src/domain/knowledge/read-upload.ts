import { decodeText } from '@/domain/decode-text';
import { bodyOf, titleOf, toMarkdown } from '@/domain/document/document';
import { UserError } from '@/domain/errors';
import { MARKDOWN_EXTENSION } from '@/domain/import/folder-layout';
import { parseMarkdownFile } from '@/domain/import/parse-markdown-file';

/** Reads a text or Markdown file. Its title is its front matter's or first heading's, or else its name. */
export function readUpload(bytes: Uint8Array, fileName: string): { title: string; text: string } {
  const isMarkdown = MARKDOWN_EXTENSION.test(fileName);
  if (!isMarkdown && !/\.txt$/i.test(fileName)) {
    throw new UserError(`${fileName} is not a text or Markdown file; save it as .txt or .md.`);
  }
  const text = decodeText(bytes, fileName);
  const name = fileName.replace(/(?<=.)\.\w+$/, '');
  if (!isMarkdown) return { title: name, text };
  const { document } = parseMarkdownFile(text, fileName, name);
  return { title: titleOf(document), text: toMarkdown(bodyOf(document)) };
}
