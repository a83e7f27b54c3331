import { RENDERER_VERSION, type SiteConfig } from '@/domain/site/site';
import type { PublicationRun } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';

/** How many releases keep their manifest. A tree that is further behind is compared file by file. */
export const KEPT_RELEASES = 100;

/** All it takes to render any file of a release again. */
export interface Release {
  projectId: number;
  runId: number;
  number: number;
  token: string;
  config: SiteConfig;
}

/** This version would render its files differently, so it has to be released again. */
export function isOfEarlierRenderer(release: Release | undefined): boolean {
  return release !== undefined && release.config.renderer < RENDERER_VERSION;
}

export async function openRelease(
  db: Tx,
  { id, projectId, number, token }: Pick<PublicationRun, 'id' | 'projectId' | 'number' | 'token'>,
): Promise<Release> {
  const [row] = await db.$queryRaw<{ config: SiteConfig }[]>`
    SELECT config FROM publication_runs WHERE project_id = ${projectId} AND id <= ${id} AND config IS NOT NULL
    ORDER BY id DESC LIMIT 1`;
  return { projectId, runId: id, number, token, config: row!.config };
}

async function newest(db: Tx, projectId: number, status: PublicationRun['status']): Promise<Release | undefined> {
  const run = await db.publicationRun.findFirst({
    where: { projectId, status },
    orderBy: { number: 'desc' },
    omit: { config: true },
  });
  return run ? openRelease(db, run) : undefined;
}

export function liveRelease(db: Tx, projectId: number): Promise<Release | undefined> {
  return newest(db, projectId, 'published');
}

/** The release that is verified and waits for a person. */
export function nextRelease(db: Tx, projectId: number): Promise<Release | undefined> {
  return newest(db, projectId, 'ready');
}
