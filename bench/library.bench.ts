import { POLICY } from '@/domain/actor';
import { chunks } from '@/domain/collections';
import type { IncomingDocument } from '@/domain/library/document';
import type { Db } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';
import type { DocumentFilter } from '@/server/library/document-filter';
import { relatedDocuments } from '@/server/library/load-document';
import { reportLibrary } from '@/server/library/report-library';
import { searchDocuments } from '@/server/library/search-documents';
import { storeDocuments } from '@/server/library/store-documents';
import { createProject } from '@/server/projects/create-project';
import { listChannels } from '@/server/reader/follows';
import { listSources } from '@/server/sources/list-sources';
import { percentile, seconds, withBenchRuntime } from './support';

const DOCUMENTS = 200_000;
const HALVES = 4000;
const WORDS_A_HALF = 150;
const VOCABULARY = 100_000;
const SOURCES = 40;
const ROUNDS = 40;
const SYLLABLES = ['bcdfghklmnprstvwz'.split(''), 'a e i o u an or il ou'.split(' ')].reduce((starts, ends) =>
  starts.flatMap((start) => ends.map((end) => start + end)),
);

let state = 1;
const random = (): number => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
const below = (limit: number): number => Math.floor(random() * limit);

function wordAt(rank: number): string {
  let word = '';
  for (let rest = rank * 7919; rest > 0; rest = Math.floor(rest / SYLLABLES.length))
    word += SYLLABLES[rest % SYLLABLES.length];
  return word;
}

/** Zipf's law without its first 50 ranks, which are a language's stop words. */
const word = (): string => wordAt(Math.floor(50 * (VOCABULARY / 50) ** random()));
const words = (count: number): string => Array.from({ length: count }, word).join(' ');

/** Stores 4,000 texts the usual way, then joins them in pairs, under new titles, into 200,000 documents of 300 words. */
async function fillLibrary(db: Db): Promise<{ projectId: number; storedPerSecond: number }> {
  const { id: projectId } = await createProject(db, POLICY, { topic: 'Library', usesDemoModel: true });
  const sources = await db.source.createManyAndReturn({
    data: Array.from({ length: SOURCES }, (_, at) => ({
      projectId,
      name: `Source ${at}`,
      kind: 'collector' as const,
      config: {},
    })),
  });
  await db.category.createMany({
    data: Array.from({ length: 30 }, (_, at) => ({
      projectId,
      level: 1,
      name: wordAt(60 + 9 * at),
      pillarQuality: 'hitl_approved' as const,
    })),
  });
  const halves = Array.from({ length: HALVES }, (_, at): IncomingDocument => ({
    url: `https://news.example/${at}`,
    title: words(8),
    text: words(WORDS_A_HALF),
    language: ['en', 'en', 'fr', 'de'][at % 4],
    publishedAt: '2020-01-01',
  }));
  const storing = await seconds(async () => {
    for (const some of chunks(halves, 200))
      await transact(db, POLICY, (unit) => storeDocuments(unit, sources[0]!, some));
  });

  const indexes = await db.$queryRaw<{ name: string; definition: string }[]>`
    SELECT indexname::text AS name, indexdef AS definition FROM pg_indexes WHERE tablename = 'library_documents' AND indexdef LIKE '% gin %'`;
  for (const { name } of indexes) await db.$executeRawUnsafe(`DROP INDEX ${name}`);
  await db.$executeRaw`
    WITH half AS MATERIALIZED (SELECT * FROM library_documents)
    INSERT INTO library_documents (project_id, source_id, category_id, url, url_key, title, excerpt, body, body_sha256, language,
      labels, tone, reading_minutes, tokens, dated_at, search_title, search_config, search_words)
    SELECT a.project_id, a.source_id + (${SOURCES} * (n % 1000 / 1000.0) ^ 2 - 0.49)::integer % ${SOURCES}, a.category_id, a.url || '/' || n,
      a.url_key || '/' || n, made.title, a.excerpt, a.body || b.body, md5(n::text), a.language, a.labels, a.tone, 2, 600,
      now() - make_interval(mins => 5 * (${DOCUMENTS} - n)::integer), made.title, a.search_config,
      to_tsvector(a.search_config::regconfig, made.title) || a.search_words || b.search_words
    FROM unnest(${Array.from({ length: DOCUMENTS - HALVES }, () => words(8))}::text[]) WITH ORDINALITY AS made(title, n)
    JOIN half a ON a.id = 1 + n % ${HALVES}
    JOIN half b ON b.id = 1 + (n + 4 * (1 + n / ${HALVES}) * 17) % ${HALVES}`;
  await db.$transaction([
    db.$executeRaw`SET LOCAL maintenance_work_mem = '512MB'`,
    ...indexes.map(({ definition }) => db.$executeRawUnsafe(definition)),
  ]);
  await db.$executeRaw`VACUUM ANALYZE library_documents`;
  await db.$executeRaw`CHECKPOINT`;
  return { projectId, storedPerSecond: HALVES / storing };
}

async function measureLibrary(db: Db, projectId: number): Promise<Record<string, number>> {
  const reader = { projectId, userId: 'reader' };
  const title = async (): Promise<string[]> =>
    (await db.libraryDocument.findUniqueOrThrow({ where: { id: 1 + below(DOCUMENTS) } })).title.split(' ');
  const kinds: Record<string, () => Partial<DocumentFilter> | Promise<Partial<DocumentFilter>>> = {
    word: () => ({ query: word() }),
    two_words: () => ({ query: words(2) }),
    three_words: async () => ({ query: (await title()).slice(0, 3).join(' ') }),
    phrase: async () => ({ query: `"${(await title()).slice(0, 2).join(' ')}"` }),
    or_and_not: () => ({ query: `${word()} or ${word()} -${word()}` }),
    in_a_source: () => ({ query: word(), sourceId: 1 + below(SOURCES) }),
    in_a_topic: () => ({ query: word(), categoryId: 1 + below(30) }),
    later_page: () => ({ query: word(), cursor: `${Date.now() - below(600) * 86_400_000}_1` }),
    misspelled: async () => ({
      query: (await title())
        .slice(0, 2)
        .join(' ')
        .replace(/(?<=..)./, 'x'),
    }),
    no_words: () => ({ sourceId: 1 + below(SOURCES), tone: 'neutral' }),
  };
  const times: Record<string, number[]> = {};
  const time = async (name: string, work: () => unknown): Promise<void> =>
    void (times[name] ??= []).push(1000 * (await seconds(work)));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [kind, make] of Object.entries(kinds)) {
      const filter = { ...reader, ...(await make()) };
      await time(`search_${kind}`, () => searchDocuments(db, filter));
    }
  }
  times.search = Object.values(times).flat();
  for (let round = 0; round < ROUNDS / 2; round++) {
    await time('related', () => relatedDocuments(db, { ...reader, documentId: 1 + below(DOCUMENTS) }));
    await time('report', () => reportLibrary(db, { projectId, days: 30 }));
    await time('unread_counts', () => listChannels(db, reader));
    await time('source_list', () => listSources(db, projectId));
  }
  return {
    library_search_p50_ms: percentile(times.search, 0.5),
    ...Object.fromEntries(
      Object.entries(times).map(([name, all]) => [`library_${name}_p95_ms`, percentile(all, 0.95)]),
    ),
  };
}

export default function benchmark(): Promise<Record<string, number>> {
  return withBenchRuntime({}, async ({ db }) => {
    const { projectId, storedPerSecond } = await fillLibrary(db);
    return { library_stored_documents_per_s: storedPerSecond, ...(await measureLibrary(db, projectId)) };
  });
}
