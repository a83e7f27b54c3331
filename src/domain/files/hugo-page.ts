import { stringify } from 'yaml';
import { EXPLICIT_ANCHOR } from '@/domain/document/anchors';
import { type Block, bodyOf, descriptionOf, type Document, titleOf } from '@/domain/document/document';
import { mask, MASK_MARK } from '@/domain/document/mask';

/** Where an address without a host leads in the export; undefined if nowhere. */
export type Resolve = (address: string) => string | undefined;

const STAYS = /^(?:https?:|\/\/|mailto:|tel:|data:image\/|#)/i;
const DESTINATION = /\]\( *(?:\{(\d+)\}|(ID_\d+))/g;
const DEAD_LINK = /(!?)\[((?:[^[\]\0]|\[[^[\]]*\](?:\([^()\0]*\))?)*)\]\(\0[^()]*\)/g;

/** A link that leads nowhere becomes its text, and such an image is left out, as on the site. */
function withAddresses(block: Block, resolve: Resolve): string {
  const final = (written: string): string | undefined => {
    const address = written.replace(/^<|>$/g, '');
    return STAYS.test(address) ? written : resolve(address);
  };
  if (block.kind === 'definition') {
    return block.text.replace(/(?<=\]:\s{0,8})(?:<[^<>]*>|\S+)/, (written) => final(written) ?? written);
  }
  const { text, hidden } = mask(block);
  const dropDead = (part: string): string =>
    part.replace(DEAD_LINK, (_, isImage: string, words: string) => (isImage ? '' : words));
  const resolved = text.replace(DESTINATION, (_, mark: string | undefined, id: string | undefined) => {
    const address = final(id ?? hidden[Number(mark) - 1]!);
    return `](${address === undefined ? '\0' : `{${hidden.push(address)}}`}`;
  });
  // Twice, for an image inside a link.
  return (resolved.includes('\0') ? dropDead(dropDead(resolved)).replaceAll('\0', '') : resolved).replace(
    MASK_MARK,
    (_, mark: string) => hidden[Number(mark) - 1]!,
  );
}

/** Links name a heading by its anchor in the source language. */
function withAnchor(text: string, { anchor }: Block): string {
  if (!anchor) return text;
  const [line = '', ...underline] = text.split('\n');
  if (underline.length > 1) return text;
  return [`${line.replace(EXPLICIT_ANCHOR, '').trimEnd().replace(/ #+$/, '')} {#${anchor}}`, ...underline].join('\n');
}

/** Hugo runs shortcodes even inside code, and stops at one that it does not know or that is not closed. */
function withoutShortcodes(text: string): string {
  return text.replace(/\{\{([<%])(?:((?:(?!\{\{|\*\/)[^\n])*?)([>%])\}\})?/g, (match, open: string, inside, close) =>
    close === (open === '<' ? '>' : '%') ? `{{${open}/*${inside}*/${close}}}` : `{{\u2060${match.slice(2)}`,
  );
}

export function writeHugoPage(document: Document, fields: Record<string, unknown>, resolve: Resolve): string {
  const front = stringify(
    { title: titleOf(document), description: descriptionOf(document), ...fields },
    { defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN', lineWidth: 0 },
  );
  const body = bodyOf(document).map((block) => withAnchor(withAddresses(block, resolve), block));
  return `---\n${front}---\n\n${withoutShortcodes(body.join('\n\n'))}\n`;
}
