import { groupBy } from '@/domain/collections';
import type { Block, Document } from '@/domain/document/document';
import type { Tx } from '@/server/database/client';
import { loadRevisions } from './load-revisions';

interface ApprovedTranslation {
  projectId: number;
  language: string;
  revisionId: number;
  document: Document;
}

const isWorthReusing = (block: Block): boolean => !!block.sourceHash && block.by !== 'forge' && !block.demo;

/** Notes approved blocks for reuse. The newest wording wins, but the model's never replaces a person's. */
export async function remember(tx: Tx, translations: readonly ApprovedTranslation[]): Promise<void> {
  const rows = translations.flatMap(({ projectId, language, revisionId, document }) =>
    document.blocks
      .filter(isWorthReusing)
      .map((block) => [projectId, language, block.sourceHash, revisionId, block.by === 'person']),
  );
  if (rows.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO translation_memory AS known (project_id, language, source_sha256, revision_id, by_person)
    SELECT DISTINCT ON (1, 2, 3) (row->>0)::integer, row->>1, row->>2, (row->>3)::integer, (row->>4)::boolean
    FROM jsonb_array_elements(${JSON.stringify(rows)}::jsonb) AS row
    ORDER BY 1, 2, 3, 5 DESC
    ON CONFLICT (project_id, language, source_sha256)
    DO UPDATE SET revision_id = excluded.revision_id, by_person = excluded.by_person
    WHERE excluded.by_person OR NOT known.by_person`;
}

/** Approved translations of source blocks: by language, then by the source block's hash. */
export async function recall(
  tx: Tx,
  projectId: number,
  languages: string[],
  hashes: string[],
): Promise<Map<string, Map<string, Block>>> {
  if (hashes.length === 0) return new Map();
  const entries = await tx.$queryRaw<{ language: string; hash: string; revisionId: number }[]>`
    SELECT language, source_sha256 AS hash, revision_id AS "revisionId" FROM translation_memory
    WHERE project_id = ${projectId} AND language = ANY(${languages}::text[]) AND source_sha256 = ANY(${hashes}::text[])`;
  const revisions = await loadRevisions(
    tx,
    entries.map((entry) => entry.revisionId),
  );
  const memory = new Map(languages.map((language) => [language, new Map<string, Block>()]));
  for (const [revisionId, found] of groupBy(entries, (entry) => entry.revisionId)) {
    const candidates = groupBy(
      revisions(revisionId)?.document.blocks.filter(isWorthReusing) ?? [],
      (block) => block.sourceHash,
    );
    for (const { language, hash } of found) {
      const blocks = candidates.get(hash);
      if (blocks) memory.get(language)!.set(hash, blocks.find(({ by }) => by === 'person') ?? blocks[0]!);
    }
  }
  return memory;
}
