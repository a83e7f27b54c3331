import { RESERVED_SLUGS } from '@/domain/site/paths';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';

interface Addressed {
  language: string;
  slug: string;
  formerSlugs: string[];
}

const OWNERS = { publication_records: 'master_id', category_records: 'category_id' };

/**
 * Numbers each slug that is taken, and lists the one it replaces among the former ones. An address that was ever
 * published stays its owner's for good, so that an old link never leads to another page.
 */
export async function assignSlugs<Item extends Addressed>(
  tx: Tx,
  projectId: number,
  table: keyof typeof OWNERS,
  items: readonly Item[],
  ownerOf: (item: Item) => number,
): Promise<void> {
  // "." follows "-", so the range holds a slug and all that continue it with a hyphen. The order keeps the
  // planner to the index of slugs while it takes the table for a small one.
  const taken = await jsonRows<{ language: string; slug: string; owner: number }>(
    tx,
    Prisma.sql`SELECT DISTINCT used.* FROM (
        SELECT DISTINCT * FROM unnest(${items.map((item) => item.language)}::text[], ${items.map((item) => item.slug)}::text[])
      ) wanted(code, stem), LATERAL (
        SELECT language, slug, ${Prisma.raw(OWNERS[table])} AS owner FROM ${Prisma.raw(table)}
        WHERE project_id = ${projectId} AND language = code AND slug >= stem AND slug < stem || '.'
        ORDER BY slug) used`,
  );
  const owners = new Map(taken.map(({ language, slug, owner }) => [`${language}/${slug}`, owner]));
  for (const item of items) {
    const owner = ownerOf(item);
    const stem = item.slug;
    const isFree = (slug: string): boolean =>
      (owners.get(`${item.language}/${slug}`) ?? owner) === owner && !RESERVED_SLUGS.includes(slug);
    for (let count = 2; !isFree(item.slug); count++) item.slug = `${stem}-${count}`;
    owners.set(`${item.language}/${item.slug}`, owner);
    item.formerSlugs = item.formerSlugs.filter((slug) => slug !== item.slug).toSorted();
  }
}
