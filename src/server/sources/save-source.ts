import { isDeepStrictEqual } from 'node:util';
import { UserError } from '@/domain/errors';
import { addressKey } from '@/domain/sources/address';
import type { Site, SourceDetails } from '@/domain/sources/config';
import type { Source } from '@/generated/prisma/client';
import { asJson, Prisma, type Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { lockSource, scheduleKey } from './source';
import { scheduleCrawl } from './start-crawl';
import { storable } from './storable';

export interface SourceInput extends SourceDetails {
  projectId: number;
  /** Null for a collector. */
  site: Site | null;
}

export async function findSourceAt(tx: Tx, projectId: number, url: string): Promise<Source | undefined> {
  const sources = await tx.source.findMany({ where: { projectId, url: { not: null } } });
  return sources.find((source) => addressKey(source.url!) === addressKey(url));
}

async function columnsOf(tx: Tx, input: SourceInput, sourceId?: number): Promise<Prisma.SourceCreateManyInput> {
  const { projectId, name, credibility, intervalMinutes, isOwn, site } = storable(input);
  if (!site) return { projectId, name, credibility, kind: 'collector', config: {} };
  const twin = await findSourceAt(tx, projectId, site.url);
  if (twin && twin.id !== sourceId) {
    throw new UserError(`“${twin.name}” already reads that address; edit that source instead.`, 'conflict');
  }
  const { url, config } = site;
  return { projectId, name, credibility, intervalMinutes, isOwn, url, kind: config.kind, config: asJson(config) };
}

/** Adds a source. It starts no crawl. */
export async function addSource(unit: Unit, input: SourceInput): Promise<Source> {
  const source = await unit.tx.source.create({ data: await columnsOf(unit.tx, input) });
  unit.record({ type: 'source.added', projectId: source.projectId, data: { sourceId: source.id, name: source.name } });
  return source;
}

function unschedule(tx: Tx, { id, projectId }: Source): Promise<unknown> {
  return tx.job.deleteMany({ where: { projectId, status: 'pending', dedupeKey: scheduleKey(id) } });
}

/** After a change to how it is read, the next crawl reads every page again. */
export async function updateSource(
  unit: Unit,
  { sourceId, ...input }: SourceInput & { sourceId: number },
): Promise<Source> {
  const { tx } = unit;
  const before = await lockSource(tx, input.projectId, sourceId);
  if ((before.kind === 'collector') !== !input.site) {
    throw new UserError('A collector and a crawled source cannot be turned into each other; add a new source.');
  }
  const source = await tx.source.update({ where: { id: sourceId }, data: await columnsOf(tx, input, sourceId) });
  const reading = ({ url, config, isOwn }: Source): unknown => [
    url,
    isOwn,
    { ...(config as object), maxPages: 0, delaySeconds: 0 },
  ];
  if (!isDeepStrictEqual(reading(before), reading(source))) {
    await tx.sourcePage.updateMany({
      where: { sourceId, status: { in: ['stored', 'failed'] } },
      data: { status: 'skipped', fault: null, validators: Prisma.DbNull },
    });
  }
  if (!isDeepStrictEqual([before.config, reading(before)], [source.config, reading(source)])) {
    await tx.source.update({ where: { id: sourceId }, data: { isCaughtUp: false, notice: null } });
  }
  if (before.intervalMinutes !== source.intervalMinutes) await unschedule(tx, source);
  scheduleCrawl(unit, source);
  unit.record({ type: 'source.changed', projectId: source.projectId, data: { sourceId, name: source.name } });
  return source;
}

/** Removes a source and its documents. Accepted knowledge and articles made from own pages stay. */
export async function removeSource(
  unit: Unit,
  { projectId, sourceId }: { projectId: number; sourceId: number },
): Promise<void> {
  const { tx } = unit;
  const source = await lockSource(tx, projectId, sourceId);
  const commented = await tx.$queryRaw<unknown[]>`
    SELECT 1 FROM document_comments JOIN library_documents document ON document.id = document_id
    WHERE source_id = ${sourceId} LIMIT 1`;
  if (commented.length > 0) {
    throw new UserError(
      `People have commented on documents of “${source.name}”, and that would be lost; stop its schedule instead.`,
      'conflict',
    );
  }
  await unschedule(tx, source);
  await tx.source.delete({ where: { id: sourceId } });
  unit.record({ type: 'source.removed', projectId, data: { sourceId, name: source.name } });
}
