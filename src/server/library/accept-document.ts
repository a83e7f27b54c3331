import { nameOf } from '@/domain/actor';
import { found } from '@/domain/errors';
import type { KnowledgeAsset } from '@/generated/prisma/client';
import type { Unit } from '@/server/database/unit-of-work';
import { findCategory } from '@/server/planning/category';

/**
 * Accepts a document, as it reads now, as knowledge for a category or, with null, for the whole project. Accepting it
 * again changes nothing, unless its text has changed: then the new text takes the old one's place.
 */
export async function acceptDocument(
  unit: Unit,
  { projectId, documentId, categoryId }: { projectId: number; documentId: number; categoryId: number | null },
): Promise<KnowledgeAsset> {
  const { tx } = unit;
  await tx.$executeRaw`SELECT FROM library_documents WHERE id = ${documentId} FOR NO KEY UPDATE`;
  const { title, body, url } = found(
    await tx.libraryDocument.findFirst({ where: { id: documentId, projectId } }),
    'document',
  );
  if (categoryId !== null) await findCategory(tx, projectId, categoryId);

  const earlier = await tx.knowledgeAsset.findFirst({ where: { documentId, categoryId, withdrawnAt: null } });
  if (earlier?.text === body) return earlier;
  if (earlier) await tx.knowledgeAsset.update({ where: { id: earlier.id }, data: { withdrawnAt: new Date() } });
  const asset = await tx.knowledgeAsset.create({
    data: {
      projectId,
      categoryId,
      kind: 'document',
      documentId,
      title,
      text: body,
      url,
      acceptedBy: nameOf(unit.actor),
    },
  });
  unit.record({ type: 'knowledge.accepted', projectId, data: { assetId: asset.id, categoryId } });
  return asset;
}
