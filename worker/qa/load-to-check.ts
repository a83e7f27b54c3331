import type { LRUCache } from 'lru-cache';
import { unique } from '@/domain/collections';
import type { Document } from '@/domain/document/document';
import type { Grounding } from '@/domain/knowledge/grounding';
import { isSampled } from '@/domain/qa/judge';
import type { JudgeSettings } from '@/domain/qa/judge-settings';
import type { CheckRequest } from '@/domain/qa/subject';
import { bodyHash } from '@/domain/qa/twins';
import type { Db } from '@/server/database/client';
import { loadGlossary } from '@/server/glossary/load-glossary';
import { loadGroundings } from '@/server/knowledge/groundings';
import { loadJudgeSettings } from '@/server/qa/judge-settings';
import type { CheckedRevision } from '@/server/qa/save-results';
import { loadBannedPhrases } from '@/server/writing/banned-phrases';
import type { Hearing } from './ask-judge';
import { loadPrecedents } from './load-precedents';

export interface LoadedSource {
  document: Document;
  language: string;
  hash?: string;
  characters: number;
}

export interface RevisionToCheck {
  about: Omit<CheckedRevision, 'findings' | 'judged'>;
  request: CheckRequest;
  /** Set if the judge is to read this page. */
  hearing?: Hearing;
  /** Set for a source text that a model drafted. */
  grounding?: Grounding;
}

interface Row extends Pick<
  CheckedRevision,
  'revisionId' | 'projectId' | 'pageId' | 'masterId' | 'title' | 'language' | 'authorName'
> {
  json: string;
  sourceId: number | null;
  formality: CheckRequest['formality'] | null;
  targetWordCount: number | null;
}

/** Reads all that the checks need, by revision id. Revisions never change, so `sources` keeps them between batches. */
export async function loadToCheck(
  db: Db,
  ids: readonly number[],
  sources: LRUCache<number, LoadedSource>,
): Promise<Map<number, RevisionToCheck>> {
  // As text, a document is parsed once and not walked again by the client.
  const rows = await db.$queryRaw<Row[]>`
    SELECT revision.id AS "revisionId", pages.project_id AS "projectId", pages.id AS "pageId",
      pages.master_id AS "masterId", revision.title, pages.language, revision.author_name AS "authorName",
      revision.document::text AS json, revision.source_revision_id AS "sourceId", languages.formality::text,
      CASE WHEN pages.is_source AND article.import_key IS NULL THEN article.target_word_count END AS "targetWordCount"
    FROM generated_contents revision
    JOIN pages ON pages.id = revision.page_id
    JOIN article_masters article ON article.id = pages.master_id
    LEFT JOIN project_languages languages ON languages.project_id = pages.project_id AND languages.code = pages.language
    WHERE revision.id = ANY(${ids}::integer[])`;
  const drafts = rows.filter((row) => row.targetWordCount !== null).map((row) => row.revisionId);
  const [groundings, sourcesById, rules] = await Promise.all([
    loadGroundings(db, drafts),
    loadSources(db, unique(rows.flatMap((row) => row.sourceId ?? [])), sources),
    Promise.all(unique(rows.map((row) => row.projectId)).map(async (id) => [id, await loadRules(db, id)] as const)),
  ]);
  const rulesByProject = new Map(rules);
  const sampled = rows.filter(({ projectId, pageId }) => isSampled(rulesByProject.get(projectId)!.judge, pageId));
  const precedents = await loadPrecedents(
    db,
    sampled.map((row) => row.revisionId),
  );

  return new Map(
    rows.map(({ json, sourceId, formality, targetWordCount, ...about }) => {
      const { judge, ...wording } = rulesByProject.get(about.projectId)!;
      const document = JSON.parse(json) as Document;
      const source = sourcesById.get(sourceId ?? 0);
      const request: CheckRequest = {
        document,
        language: about.language,
        source,
        formality: formality ?? undefined,
        targetWordCount: targetWordCount ?? undefined,
        ...wording,
      };
      const hashes = { hash: bodyHash(document, about.language), sourceHash: source?.hash };
      const precedent = precedents.get(about.revisionId);
      const hearing = precedent && { ...precedent, settings: judge };
      const grounding = groundings.get(about.revisionId);
      return [about.revisionId, { about: { ...about, ...hashes }, request, hearing, grounding }];
    }),
  );
}

async function loadRules(
  db: Db,
  projectId: number,
): Promise<Pick<CheckRequest, 'glossary' | 'bannedPhrases'> & { judge: JudgeSettings }> {
  const [glossary, bannedPhrases, judge] = await Promise.all([
    loadGlossary(db, projectId),
    loadBannedPhrases(db, projectId),
    loadJudgeSettings(db, projectId),
  ]);
  return { glossary, bannedPhrases, judge };
}

async function loadSources(
  db: Db,
  ids: readonly number[],
  kept: LRUCache<number, LoadedSource>,
): Promise<Map<number, LoadedSource | undefined>> {
  const sources = new Map(ids.map((id) => [id, kept.get(id)]));
  const missing = ids.filter((id) => !sources.get(id));
  if (missing.length === 0) return sources;
  const rows = await db.$queryRaw<{ id: number; json: string; language: string }[]>`
    SELECT revision.id, revision.document::text AS json, pages.language
    FROM generated_contents revision JOIN pages ON pages.id = revision.page_id
    WHERE revision.id = ANY(${missing}::integer[])`;
  for (const { id, json, language } of rows) {
    const document = JSON.parse(json) as Document;
    const source = { document, language, hash: bodyHash(document, language), characters: json.length };
    sources.set(id, source);
    kept.set(id, source);
  }
  return sources;
}
