import { createClassifier } from '@/domain/library/classify';
import { type CanonicalDocument, describeDocument } from '@/domain/library/describe-document';
import type { IncomingDocument } from '@/domain/library/document';
import { jsonParameter } from '@/server/database/json-parameter';
import type { Unit } from '@/server/database/unit-of-work';
import { sourceLanguageOf } from '@/server/languages/list-languages';
import { loadTopics, refreshTopics } from './load-topics';

export interface Stored {
  id: number;
  /** A duplicate has the text of a document at another address, or the address of another source's document. */
  outcome: 'added' | 'updated' | 'unchanged' | 'duplicate';
}

type Known = Pick<CanonicalDocument, 'urlKey' | 'bodySha256' | 'title'> & { sourceId: number };

/** Stores a source's documents, and says what became of each. Storing the same address or text again adds nothing. */
export async function storeDocuments(
  unit: Unit,
  { id: sourceId, projectId }: { id: number; projectId: number },
  incoming: readonly IncomingDocument[],
): Promise<Stored[]> {
  const { tx } = unit;
  if (incoming.length === 0) return [];
  // This also locks the project's row of library_classifications, so that two writers cannot both add one text.
  const topics = await loadTopics(tx, projectId);
  await refreshTopics(unit, projectId, topics);
  const language = await sourceLanguageOf(tx, projectId);
  const classify = createClassifier(topics);
  const documents = incoming.map((one) => describeDocument(one, language, classify));

  const known = await tx.$queryRaw<(Known & { id: number })[]>`
    SELECT known.* FROM unnest(
      ${documents.map(({ urlKey }) => urlKey)}::text[], ${documents.map(({ bodySha256 }) => bodySha256)}::text[]
    ) AS wanted(key, hash), LATERAL (
      SELECT id, source_id AS "sourceId", url_key AS "urlKey", body_sha256 AS "bodySha256", title FROM library_documents
      WHERE project_id = ${projectId} AND url_key = key
      UNION ALL
      SELECT id, source_id, url_key, body_sha256, title FROM library_documents
      WHERE project_id = ${projectId} AND body_sha256 = hash
    ) known`;
  const byAddress = new Map<string, Known>(known.map((one) => [one.urlKey, one]));
  const byBody = new Map<string, Known>(known.map((one) => [one.bodySha256, one]));
  const toWrite = new Map<string, CanonicalDocument>();

  const outcomes = documents.map((document): { urlKey: string; outcome: Stored['outcome'] } => {
    const { urlKey } = document;
    const here = byAddress.get(urlKey);
    const twin = byBody.get(document.bodySha256);
    if (here && here.sourceId !== sourceId) return { urlKey, outcome: 'duplicate' };
    if (twin && twin.urlKey !== urlKey) return { urlKey: twin.urlKey, outcome: 'duplicate' };
    if (here?.bodySha256 === document.bodySha256 && here.title === document.title) {
      return { urlKey, outcome: 'unchanged' };
    }
    toWrite.set(urlKey, document);
    byAddress.set(urlKey, { ...document, sourceId });
    byBody.set(document.bodySha256, { ...document, sourceId });
    return { urlKey, outcome: here ? 'updated' : 'added' };
  });

  const written = await tx.$queryRaw<{ id: number; urlKey: string }[]>`
    INSERT INTO library_documents AS old (project_id, source_id, category_id, url, url_key, title, excerpt, body,
      body_sha256, author, language, labels, tone, reading_minutes, tokens, published_at, dated_at, search_title,
      search_config, search_words)
    SELECT ${projectId}, ${sourceId}, "categoryId", url, "urlKey", title, excerpt, body, "bodySha256", author, language,
      labels, tone, "readingMinutes", tokens, "publishedAt", least("publishedAt", date_trunc('milliseconds', now())),
      "searchTitle", "searchConfig", to_tsvector("searchConfig"::regconfig, "searchText")
    FROM json_to_recordset(${jsonParameter([...toWrite.values()])}::json) AS document("categoryId" integer, url text,
      "urlKey" text, title text, excerpt text, body text, "bodySha256" text, author text, language text, labels text[],
      tone tone, "readingMinutes" integer, tokens integer, "publishedAt" timestamptz, "searchTitle" text,
      "searchConfig" text, "searchText" text)
    ON CONFLICT (project_id, url_key) DO UPDATE SET category_id = excluded.category_id, title = excluded.title,
      excerpt = excluded.excerpt, body = excluded.body, body_sha256 = excluded.body_sha256, author = excluded.author,
      language = excluded.language, labels = excluded.labels, tone = excluded.tone, tokens = excluded.tokens,
      reading_minutes = excluded.reading_minutes, published_at = coalesce(excluded.published_at, old.published_at),
      search_title = excluded.search_title, search_config = excluded.search_config, search_words = excluded.search_words
    RETURNING id, url_key AS "urlKey"`;
  if (written.length > 0) {
    const added = outcomes.filter(({ outcome }) => outcome === 'added').length;
    unit.record({ type: 'documents.stored', projectId, data: { sourceId, added, updated: written.length - added } });
  }
  const ids = new Map([...known, ...written].map(({ urlKey, id }) => [urlKey, id]));
  return outcomes.map(({ urlKey, outcome }) => ({ id: ids.get(urlKey)!, outcome }));
}
