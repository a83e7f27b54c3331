import { isDeepStrictEqual } from 'node:util';
import { chunks } from '@/domain/collections';
import { RENDERER_VERSION, type SiteConfig } from '@/domain/site/site';
import { asJson, Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { liveRelease, openRelease, type Release } from '@/server/publishing/releases';
import type { Settings } from '@/server/settings';
import { type ChosenPages, choosePages } from './choose-pages';
import { discardDraft } from './discard-draft';
import { loadConfig } from './load-config';
import type { Marks } from './marks';
import { changesCategories, stageCategories } from './stage-categories';
import { stagePages } from './stage-pages';
import { stageRollback } from './stage-rollback';

export interface Draft extends Release {
  live: Release | undefined;
  chosen: ChosenPages;
  newAddresses: number;
}

const PAGES_AT_ONCE = 1200;

async function configFor(
  tx: Tx,
  settings: Settings,
  projectId: number,
  live: Release | undefined,
  marks: Marks,
): Promise<SiteConfig> {
  if (marks.restoresRunId) {
    const run = await tx.publicationRun.findUniqueOrThrow({ where: { id: marks.restoresRunId, projectId } });
    return (await openRelease(tx, run)).config;
  }
  // Settings are read only with their mark, since that is what has every page compared with them.
  return live && !marks.hasSiteMark ? live.config : loadConfig(tx, settings, projectId);
}

/** Writes the records of the next release. Nothing shows them until it is published. */
export async function stageDraft(tx: Tx, settings: Settings, projectId: number, marks: Marks): Promise<Draft> {
  await discardDraft(tx, projectId);
  const live = await liveRelease(tx, projectId);
  const config = { ...(await configFor(tx, settings, projectId, live, marks)), renderer: RENDERER_VERSION };
  const run = await tx.publicationRun.create({
    data: {
      projectId,
      number: (live?.number ?? 0) + 1,
      restoresRunId: marks.restoresRunId,
      config: isDeepStrictEqual(config, live?.config) ? undefined : asJson(config),
    },
    omit: { config: true },
  });
  const release: Release = { projectId, runId: run.id, number: run.number, token: run.token, config };
  if (marks.restoresRunId) await stageRollback(tx, release, marks.restoresRunId);
  if (marks.restoresRunId || marks.isRepair) {
    return { ...release, live, chosen: { masterIds: [], pageIds: [], admitted: new Set() }, newAddresses: 0 };
  }

  const chosen = await choosePages(tx, projectId, live?.runId ?? 0, marks);
  const [clock] = await jsonRows<{ now: string }>(tx, Prisma.sql`SELECT date_trunc('second', now()) AS now`);
  let newAddresses = 0;
  for (const masterIds of chunks(chosen.masterIds, Math.ceil(PAGES_AT_ONCE / config.languages.length))) {
    newAddresses += await stagePages(tx, release, masterIds, chosen.admitted, clock!.now);
  }
  if (marks.hasSiteMark || (await changesCategories(tx, release))) await stageCategories(tx, release);
  return { ...release, live, chosen, newAddresses };
}
