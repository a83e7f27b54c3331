import MarkdownIt, { type Token } from 'markdown-it';
import footnotes from 'markdown-it-footnote';
import { fencedCallouts } from './fenced-callouts';
import { generatorSyntax } from './generator-syntax';
import { markdownInHtml } from './markdown-in-html';

/** The one Markdown dialect: CommonMark with tables, strikethrough, footnotes, bare links and Markdown inside HTML. */
export const markdown = new MarkdownIt({ html: true, linkify: true })
  .use(footnotes)
  .use(markdownInHtml)
  .use(generatorSyntax)
  .use(fencedCallouts);
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

/** Block-level tokens alone, which is several times faster than a full parse. Line ends must be LF. */
export function blockTokens(text: string): Token[] {
  const tokens: Token[] = [];
  markdown.block.parse(text, markdown, {}, tokens);
  return tokens;
}
