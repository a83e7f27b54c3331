import { unique } from '@/domain/collections';
import type { Block, Document } from '@/domain/document/document';
import { mask } from '@/domain/document/mask';
import { DROPPED_TAGS } from '@/domain/document/sanitize';

const SUSPECT = new RegExp(`<(${DROPPED_TAGS.join('|')})\\b|\\{\\{[<%]|\\{%`, 'i');

/** A block's markup. In running text, an element that nothing closes is only named, and is shown as it is written. */
function markupOf(block: Block): string[] {
  const text = block.text.toLowerCase();
  const named = DROPPED_TAGS.filter((tag) => block.kind !== 'html' && tag !== 'embed' && !text.includes(`</${tag}`));
  return mask(block).hidden.filter((part) => !named.includes(SUSPECT.exec(part)?.[1]?.toLowerCase() ?? ''));
}

/** Sentences about what a file holds that the site cannot show as its writer meant it. */
export function findUnshownMarkup(document: Document): string[] {
  const parts = document.blocks.filter((block) => block.kind !== 'code' && SUSPECT.test(block.text)).flatMap(markupOf);
  return unique(
    parts.flatMap((part) => {
      const match = SUSPECT.exec(part);
      if (match?.index !== 0) return [];
      return match[1]
        ? `its <${match[1].toLowerCase()}> elements are left out.`
        : 'its template tags are not run, and show as text.';
    }),
  );
}
