import { randomBytes } from 'node:crypto';
import type { WrittenBlock } from '@/domain/document/render';
import { prepareBody } from '@/domain/site/body';
import type { BodySource } from './context';

/** Ends each block. It is a secret of this process, so no text holds it. */
const END = `\x1F${randomBytes(9).toString('base64')}`;

const listIn = (json: string): string[] | undefined => (json ? (JSON.parse(json) as string[]) : undefined);

/** Each block is its kind, author, anchor, former anchors and text, with a space between. `split` takes four times as long. */
function toBlocks(joined: string): WrittenBlock[] {
  const blocks: WrittenBlock[] = [];
  let start = 0;
  const word = (): string => joined.slice(start, (start = joined.indexOf(' ', start) + 1) - 1);
  for (let end = -1; (end = joined.indexOf('\x1F', end + 1)) >= 0;) {
    if (joined.slice(end, end + END.length) !== END) continue;
    blocks.push({
      kind: word(),
      by: word(),
      anchor: word() || undefined,
      formerAnchors: listIn(word()),
      text: joined.slice(start, end),
    } as WrittenBlock);
    start = end + END.length;
  }
  return blocks;
}

/** Renders the pages' Markdown. Printing and parsing whole documents as JSON would cost more than that does. */
export const prepareBodies: BodySource = async (db, pages) => {
  if (pages.length === 0) return new Map();
  const rows = await db.$queryRaw<{ pageId: number; blocks: string }[]>`
    SELECT page_id AS "pageId", (
      SELECT string_agg(
        concat(block ->> 'kind', ' ', block ->> 'by', ' ', block ->> 'anchor', ' ',
          replace(block ->> 'formerAnchors', ' ', ''), ' ', block ->> 'text', ${END}::text), '')
      FROM (SELECT jsonb_array_elements(document -> 'blocks') AS block) listed
    ) AS blocks
    FROM generated_contents WHERE id = ANY(${pages.map((page) => page.revisionId)}::integer[])`;
  return new Map(rows.map(({ pageId, blocks }) => [pageId, prepareBody(toBlocks(blocks))]));
};
