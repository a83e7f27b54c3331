import { LRUCache } from 'lru-cache';
import { cutAsset, type IndexedPassage } from '@/domain/knowledge/passages';
import type { KnowledgeAsset } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';

type AssetKey = Pick<KnowledgeAsset, 'id' | 'acceptedAt'>;

const KEPT_PASSAGES = 20_000;

/** An asset's text never changes. */
const kept = new LRUCache<string, IndexedPassage[]>({
  maxSize: KEPT_PASSAGES,
  sizeCalculation: (passages) => passages.length + 1,
});

const keyOf = ({ id, acceptedAt }: AssetKey): string => `${id} ${acceptedAt.getTime()}`;

/** Each asset's passages, by its id. */
export async function loadPassages(tx: Tx, assets: readonly AssetKey[]): Promise<Map<number, IndexedPassage[]>> {
  const passages = new Map<number, IndexedPassage[]>();
  const missing: number[] = [];
  for (const asset of assets) {
    const known = kept.get(keyOf(asset));
    if (known) passages.set(asset.id, known);
    else missing.push(asset.id);
  }
  for (const asset of missing.length > 0 ? await tx.knowledgeAsset.findMany({ where: { id: { in: missing } } }) : []) {
    passages.set(asset.id, cutAsset(asset));
    kept.set(keyOf(asset), passages.get(asset.id));
  }
  return passages;
}
