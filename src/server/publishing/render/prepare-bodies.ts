import { randomBytes } from 'node:crypto';
import type { WrittenBlock } from '@/domain/document/render';
import { prepareBody } from '@/domain/site/body';
import type { BodySource } from './context';

/** Stands between fields. It is a secret of this process, so no text holds it. */
const SEPARATOR = `\x1F${randomBytes(9).toString('base64')}`;

/** Looking for the separator's first character is three times as fast as looking for all of it. */
function toFields(joined: string): string[] {
  const fields: string[] = [];
  let start = 0;
  for (let at = -1; (at = joined.indexOf(SEPARATOR[0]!, at + 1)) >= 0;) {
    if (!joined.startsWith(SEPARATOR, at)) continue;
    fields.push(joined.slice(start, at));
    start = at + SEPARATOR.length;
  }
  fields.push(joined.slice(start));
  return fields;
}

function toBlocks(joined: string): WrittenBlock[] {
  const fields = toFields(joined);
  const blocks: WrittenBlock[] = [];
  for (let at = 0; at < fields.length; at += 2) {
    const [kind, by, anchor] = fields[at]!.split(' ');
    blocks.push({ kind, by, anchor: anchor || undefined, text: fields[at + 1] } as WrittenBlock);
  }
  return blocks;
}

/** Renders the pages' Markdown. Printing and parsing whole documents as JSON would cost more than that does. */
export const prepareBodies: BodySource = async (db, pages) => {
  if (pages.length === 0) return new Map();
  const rows = await db.$queryRaw<{ pageId: number; blocks: string }[]>`
    SELECT page_id AS "pageId", (
      SELECT string_agg(
        concat(block ->> 'kind', ' ', block ->> 'by', ' ', block ->> 'anchor', ${SEPARATOR}::text, block ->> 'text'), ${SEPARATOR})
      FROM (SELECT jsonb_array_elements(document -> 'blocks') AS block) listed
    ) AS blocks
    FROM generated_contents WHERE id = ANY(${pages.map((page) => page.revisionId)}::integer[])`;
  return new Map(rows.map(({ pageId, blocks }) => [pageId, prepareBody(toBlocks(blocks))]));
};
