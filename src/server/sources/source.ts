import { found } from '@/domain/errors';
import type { NewJob } from '@/domain/jobs';
import { crawlConfigSchema, type Site } from '@/domain/sources/config';
import type { Source } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';

/** Locks a source until the transaction ends, so that two crawls of it cannot start together. */
export async function lockSource(tx: Tx, projectId: number, id: number): Promise<Source> {
  await tx.$executeRaw`SELECT FROM sources WHERE id = ${id} AND project_id = ${projectId} FOR NO KEY UPDATE`;
  return found(await tx.source.findFirst({ where: { id, projectId } }), 'source');
}

/** Any source but a collector. */
export function siteFrom({ url, config }: Pick<Source, 'url' | 'config'>): Site {
  return { url: url!, config: crawlConfigSchema.parse(config) };
}

export function discoverJob(projectId: number, crawlId: number): NewJob {
  return { stage: 'source_discover', projectId, payload: { crawlId }, dedupeKey: `discover:${crawlId}` };
}

export function pageJob(stage: 'source_fetch' | 'source_extract', projectId: number, sourcePageId: number): NewJob {
  return { stage, projectId, payload: { sourcePageId }, dedupeKey: `${stage}:${sourcePageId}` };
}

export const scheduleKey = (sourceId: number): string => `crawl:${sourceId}`;
