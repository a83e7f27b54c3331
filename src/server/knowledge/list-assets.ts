import { found } from '@/domain/errors';
import type { KnowledgeAsset } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';

export type ListedAsset = Pick<KnowledgeAsset, 'id' | 'kind' | 'title' | 'url' | 'acceptedBy' | 'acceptedAt'> & {
  topic: string | null;
};

const PAGE_SIZE = 50;

/** Accepted assets, newest first. `next` is the cursor of the following page. */
export async function listAssets(
  db: Tx,
  { projectId, cursor }: { projectId: number; cursor?: number | null },
): Promise<{ assets: ListedAsset[]; next: number | null }> {
  const assets = await db.$queryRaw<ListedAsset[]>`
    SELECT asset.id, kind::text, title, url, accepted_by AS "acceptedBy", accepted_at AS "acceptedAt", category.name AS topic
    FROM knowledge_assets asset LEFT JOIN categories category ON category.id = asset.category_id
    WHERE asset.project_id = ${projectId} AND withdrawn_at IS NULL AND asset.id <= coalesce(${cursor ?? null}::integer, asset.id)
    ORDER BY asset.id DESC LIMIT ${PAGE_SIZE + 1}`;
  return { assets: assets.slice(0, PAGE_SIZE), next: assets[PAGE_SIZE]?.id ?? null };
}

export async function loadAssetText(
  db: Tx,
  { projectId, assetId }: { projectId: number; assetId: number },
): Promise<string> {
  return found(await db.knowledgeAsset.findFirst({ where: { id: assetId, projectId } }), 'knowledge asset').text;
}
