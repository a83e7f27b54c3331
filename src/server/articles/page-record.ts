import { citedSources, isUnsourced } from '@/domain/knowledge/grounding';
import type { Spend } from '@/domain/models/money';
import { articleAddress } from '@/domain/site/paths';
import { loadGrounding } from '@/server/knowledge/groundings';
import { spendOfPage } from '@/server/models/spend';
import { inRun } from '@/server/publishing/release-sql';
import { liveRelease } from '@/server/publishing/releases';
import { previewUrl } from '@/server/publishing/site-folder';
import { findPage, type PageOfProject } from '@/server/review/find-page';
import { type HistoryEntry, listHistory } from '@/server/review/history';
import type { Runtime } from '@/server/runtime';

export interface PageRecord {
  /** The version that the record describes: the live one, else the approved one, else the newest. */
  version?: HistoryEntry;
  /** The models that wrote that version and those before it, the latest first. */
  writers: { model: string; promptHash: string | null }[];
  filePath: string | null;
  /** For a translation, which version of the source text it renders. */
  sourceVersion?: number;
  sources: { title: string; url: string | null }[];
  isUnsourced: boolean;
  skills: string[];
  spend: Spend;
  published?: { sha256: string; url: string; at: Date; release: number };
}

/** Where a page came from, what it cost, who let it through and what is on the site. */
export async function loadPageRecord({ db, settings }: Runtime, input: PageOfProject): Promise<PageRecord> {
  const page = await findPage(db, input);
  const [history, spend, live, { previewKey }] = await Promise.all([
    listHistory(db, input),
    spendOfPage(db, page),
    liveRelease(db, page.projectId),
    db.siteSettings.findUniqueOrThrow({ where: { projectId: page.projectId }, select: { previewKey: true } }),
  ]);
  const [record] = await db.$queryRaw<
    { revisionId: number; sha256: string; slug: string; at: Date; release: number }[]
  >`
    SELECT revision_id AS "revisionId", published_sha256 AS sha256, slug, modified_at AS at, run.number AS release
    FROM publication_records record JOIN publication_runs run ON run.id = record.from_run
    WHERE master_id = ${page.masterId} AND language = ${page.language} AND ${inRun('record', live?.runId ?? 0)}`;
  const revisionId = record?.revisionId ?? page.approvedRevisionId ?? page.headRevisionId ?? 0;
  const [source] = await db.$queryRaw<{ version: number }[]>`
    SELECT count(*)::integer AS version FROM generated_contents own
    JOIN generated_contents source ON source.id = own.source_revision_id
    JOIN generated_contents earlier ON earlier.page_id = source.page_id AND earlier.id <= source.id
    WHERE own.id = ${revisionId} GROUP BY own.id`;
  const grounding = await loadGrounding(db, revisionId);
  const writers = history
    .filter(({ id, authorKind }) => id <= revisionId && authorKind === 'model')
    .map(({ authorName, promptHash }) => ({ model: authorName, promptHash }));
  return {
    version: history.find(({ id }) => id === revisionId),
    writers: [...new Map(writers.map((writer) => [`${writer.model} ${writer.promptHash}`, writer])).values()],
    filePath: page.filePath,
    sourceVersion: source?.version,
    sources: citedSources(grounding),
    isUnsourced: isUnsourced(grounding),
    skills: grounding?.skills ?? [],
    spend,
    published: record && { ...record, url: previewUrl(settings, previewKey) + articleAddress({ ...page, ...record }) },
  };
}
