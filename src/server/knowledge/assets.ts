import { z } from 'zod';
import { nameOf } from '@/domain/actor';
import { shorten } from '@/domain/document/plain-text';
import { found, UserError } from '@/domain/errors';
import { MAX_ASSET_BYTES } from '@/domain/knowledge/grounding';
import { readUpload } from '@/domain/knowledge/read-upload';
import { storableText } from '@/domain/storable-text';
import type { KnowledgeKind } from '@/generated/prisma/client';
import type { Unit } from '@/server/database/unit-of-work';
import { lineOfText } from '@/server/line-of-text';
import { findCategory } from '@/server/planning/category';

const LONGEST_TITLE = 200;
const TOO_LARGE = 'That is more than 1 MB of text; split it into several parts.';

const placeSchema = z.object({
  categoryId: z.int32().positive().nullable(),
  url: z
    .url({ protocol: /^https?$/, error: 'Give the address in full, starting with https://.' })
    .max(2000)
    .optional(),
});
export const noteSchema = placeSchema.extend({
  title: lineOfText('title', LONGEST_TITLE),
  text: z.string().max(MAX_ASSET_BYTES, TOO_LARGE),
});
export const uploadSchema = placeSchema.extend({
  fileName: lineOfText('file name', 300),
  base64: z.string().max(Math.ceil(MAX_ASSET_BYTES / 3) * 4, TOO_LARGE),
});

type InProject<Schema extends z.ZodType> = z.infer<Schema> & { projectId: number };

async function addAsset(unit: Unit, kind: KnowledgeKind, input: InProject<typeof noteSchema>): Promise<number> {
  const { tx } = unit;
  const { projectId, categoryId, title, url = null } = input;
  const text = storableText(input.text).replace(/\r\n?/g, '\n').normalize().trim();
  if (!/[\p{L}\p{N}]/u.test(text)) throw new UserError(`“${title}” holds no text; give it some and add it again.`);
  if (categoryId !== null) await findCategory(tx, projectId, categoryId);
  const asset = { projectId, categoryId, kind, title, text, url };
  const same = await tx.knowledgeAsset.findFirst({ where: { ...asset, withdrawnAt: null }, select: { id: true } });
  if (same) return same.id;
  const { id } = await tx.knowledgeAsset.create({ data: { ...asset, acceptedBy: nameOf(unit.actor) } });
  unit.record({ type: 'knowledge.accepted', projectId, data: { assetId: id, categoryId } });
  return id;
}

/** Accepts an editor's note for a category or, with null, for the whole project. Returns the asset's id. */
export function addNote(unit: Unit, input: InProject<typeof noteSchema>): Promise<number> {
  return addAsset(unit, 'note', input);
}

export function addUpload(unit: Unit, { fileName, base64, ...place }: InProject<typeof uploadSchema>): Promise<number> {
  const { title, text } = readUpload(Buffer.from(base64, 'base64'), fileName);
  return addAsset(unit, 'upload', { ...place, title: shorten(title, LONGEST_TITLE), text });
}

/** No new draft is given the asset. Texts that cite it keep their citations. */
export async function withdrawAsset(
  unit: Unit,
  { projectId, assetId }: { projectId: number; assetId: number },
): Promise<void> {
  const { count } = await unit.tx.knowledgeAsset.updateMany({
    where: { id: assetId, projectId, withdrawnAt: null },
    data: { withdrawnAt: new Date() },
  });
  found(count || null, 'knowledge asset');
  unit.record({ type: 'knowledge.withdrawn', projectId, data: { assetId } });
}
