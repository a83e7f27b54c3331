import { readFileUpTo } from '@cli/read-file';
import { POLICY } from '@/domain/actor';
import { chunks } from '@/domain/collections';
import { decodeText } from '@/domain/decode-text';
import { UserError } from '@/domain/errors';
import { counted } from '@/domain/format';
import { parseDocuments } from '@/domain/library/parse-documents';
import { siteOf } from '@/domain/sources/address';
import { sourceDetailsSchema } from '@/domain/sources/config';
import type { Source } from '@/generated/prisma/client';
import type { Db } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';
import { type Stored, storeDocuments } from '@/server/library/store-documents';
import { loadCrawlerSettings } from '@/server/sources/crawler-settings';
import { sharedPacer } from '@/server/sources/pace-hosts';
import { createRobotsCache } from '@/server/sources/robots';
import { addSource, findSourceAt, updateSource } from '@/server/sources/save-source';
import { siteFrom } from '@/server/sources/source';
import type { Crawler } from '@/server/sources/visit';
import { type CrawlFlags, type CrawlOptions, overrideSettings } from './crawl-options';
import { findSite } from './crawl-site';
import { crawlSource } from './crawl-source';

const MAX_REPLAY_MEGABYTES = 400;
const REPLAYED = 'Replayed crawls';

function report(name: string, stored: readonly Stored[]): void {
  const count = (...outcomes: string[]): number => stored.filter(({ outcome }) => outcomes.includes(outcome)).length;
  console.error(
    `${name}: ${counted(count('added'), 'new document')}, ${count('updated')} changed, ${count('unchanged', 'duplicate')} known.`,
  );
}

async function sourceAt(
  db: Db,
  crawler: Crawler,
  projectId: number,
  url: string,
  options: CrawlOptions,
): Promise<Source> {
  let known = await findSourceAt(db, projectId, url);
  const site = known && !options.config ? siteFrom(known) : await findSite(crawler, url, options);
  known ??= await findSourceAt(db, projectId, site.url);
  const details = sourceDetailsSchema.parse(known ?? { name: ('name' in site && site.name) || siteOf(url) });
  const input = { ...details, projectId, isOwn: details.isOwn || options.isOwn };
  if (known && !options.config && input.isOwn === known.isOwn) return known;
  return transact(db, POLICY, (unit) =>
    known
      ? updateSource(unit, { ...input, sourceId: known.id, site: options.config ? site : siteFrom(known) })
      : addSource(unit, { ...input, site }),
  );
}

/** All of the file or none of it, into the source at the address, or else into one collector for replays. */
async function replay(db: Db, projectId: number, file: string, url?: string): Promise<void> {
  const documents = parseDocuments(decodeText(readFileUpTo(file, MAX_REPLAY_MEGABYTES), file), file);
  await transact(db, POLICY, async (unit) => {
    const known = url
      ? await findSourceAt(unit.tx, projectId, url)
      : await unit.tx.source.findFirst({ where: { projectId, kind: 'collector', name: REPLAYED } });
    if (url && !known) throw new UserError(`No source of the project reads ${url}; leave the address out.`);
    const source =
      known ?? (await addSource(unit, { ...sourceDetailsSchema.parse({ name: REPLAYED }), projectId, site: null }));
    const stored: Stored[] = [];
    for (const some of chunks(documents, 200)) stored.push(...(await storeDocuments(unit, source, some)));
    report(source.name, stored);
  });
}

export async function crawlProject(
  db: Db,
  projectId: number,
  flags: CrawlFlags,
  options: CrawlOptions,
  signal: AbortSignal,
): Promise<void> {
  if (flags.replay) return replay(db, projectId, flags.replay, options.url);

  const settings = overrideSettings(await loadCrawlerSettings(db), flags);
  const crawler = { ...settings, robots: createRobotsCache(), pacer: sharedPacer(db), signal };
  const sources = options.url
    ? [await sourceAt(db, crawler, projectId, options.url, options)]
    : await db.source.findMany({ where: { projectId, kind: { not: 'collector' } }, orderBy: { id: 'asc' } });
  if (sources.length === 0) throw new UserError(`${flags.project} has no source to crawl; name an address.`);
  for (const source of sources) {
    report(source.name, await crawlSource(db, crawler, source, options.range));
    const { notice } = await db.source.findUniqueOrThrow({ where: { id: source.id } });
    if (!notice) continue;
    console.error(notice);
    process.exitCode = 2;
  }
}
