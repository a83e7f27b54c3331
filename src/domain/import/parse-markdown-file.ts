import { decodeHTMLStrict } from 'entities';
import { type Document, toMarkdown } from '@/domain/document/document';
import { EXPLICIT_ANCHOR } from '@/domain/document/anchors';
import { makeDocument } from '@/domain/document/make-document';
import { oneLine, plainText } from '@/domain/document/plain-text';
import { type BlockText, splitBlocks } from '@/domain/document/split-blocks';
import { isUserError, UserError } from '@/domain/errors';
import { readFrontMatter } from './front-matter';

export interface MarkdownFile {
  document: Document;
  /** Marked `draft: true` or `published: false`. */
  isDraft: boolean;
  isEmpty: boolean;
  /** False where neither front matter nor a heading names the article, and its file's name stands in. */
  hasTitle: boolean;
}

/** A link through Hugo's `ref`, or Jekyll's `link`, `post_url` or `site.baseurl`. */
export const TEMPLATE_LINK =
  /\]\((?:\{\{[<%] *(?:rel)?ref +"|\{% *(?:link|post_url) +|\{\{ *site\.baseurl *\}\})([^"\s(){}]+)(?:" *[>%]\}\}| +%\})?\)/g;
const TOP_HEADING = /^ {0,3}#[ \t]|\n {0,3}=+[ \t]*$/;

/** Reads a person's Markdown file. The title is the front matter's, else the opening heading, else `fallbackTitle`. */
export function parseMarkdownFile(text: string, fileName: string, fallbackTitle: string): MarkdownFile {
  const { fields, body } = readFrontMatter(text.replace(/\r\n?/g, '\n'), fileName);
  const textField = (name: string): string => {
    const value = fields[name] ?? '';
    if (typeof value === 'string' || typeof value === 'number') return oneLine(decodeHTMLStrict(String(value)));
    throw new UserError(`The ${name} in ${fileName} is not plain text; put it in quotes.`);
  };

  const blocks = splitNamed(body, fileName).map(withPlainLinks);
  const { at, opening } = findOpening(blocks);
  const title = textField('title') || opening;
  // The page shows its title already.
  if (opening && opening === title) blocks.splice(at, 1);

  return {
    document: makeDocument(
      { title: title || fallbackTitle, description: textField('description'), body: toMarkdown(blocks) },
      'person',
    ),
    isDraft: marksDraft(fields),
    isEmpty: blocks.length === 0,
    hasTitle: title !== '',
  };
}

/** The same for a file that is known to be sound, and whose text may not be needed: it is parsed on first use. */
export function parseMarkdownFileLazily(text: string, fileName: string, fallbackTitle: string): MarkdownFile {
  let parsed: MarkdownFile | undefined;
  const parse = (): MarkdownFile => (parsed ??= parseMarkdownFile(text, fileName, fallbackTitle));
  const { fields, body } = readFrontMatter(text.replace(/\r\n?/g, '\n'), fileName);
  // With a blank line between two others, it is more than a heading.
  if (!/\n[ \t]*\n/.test(body.trim())) return parse();
  return {
    isDraft: marksDraft(fields),
    isEmpty: false,
    get document() {
      return parse().document;
    },
    get hasTitle() {
      return parse().hasTitle;
    },
  };
}

function marksDraft(fields: Record<string, unknown>): boolean {
  const flag = (name: string, values: RegExp): boolean => values.test(JSON.stringify(fields[name] ?? ''));
  return flag('draft', /^"?(true|yes)"?$/i) || flag('published', /^"?(false|no)"?$/i);
}

export function withPlainLinks(block: BlockText): BlockText {
  return block.kind === 'code' ? block : { ...block, text: block.text.replace(TEMPLATE_LINK, ']($1)') };
}

/** The top-level heading that a text opens with; its words are empty if there is none. */
export function findOpening(blocks: readonly BlockText[]): { at: number; opening: string } {
  const at = blocks.findIndex(({ kind }) => kind === 'heading');
  const opens = at >= 0 && at < 3 && TOP_HEADING.test(blocks[at]!.text);
  return { at, opening: opens ? oneLine(plainText(blocks[at]!).replace(EXPLICIT_ANCHOR, '')) : '' };
}

function splitNamed(body: string, fileName: string): BlockText[] {
  try {
    return splitBlocks(body);
  } catch (error) {
    throw isUserError(error) ? new UserError(`${fileName}: ${error.message}`) : error;
  }
}
