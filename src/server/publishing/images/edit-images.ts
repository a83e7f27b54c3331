import { oneLine } from '@/domain/document/plain-text';
import { assetReference } from '@/domain/document/references';
import { found, UserError } from '@/domain/errors';
import type { Unit } from '@/server/database/unit-of-work';
import { markArticles, requireArticle } from '@/server/publishing/mark-articles';
import { storeImage } from '@/server/publishing/store-image';

interface NamedImage {
  projectId: number;
  name: string;
}

async function requireImage({ tx }: Unit, { projectId, name }: NamedImage): Promise<void> {
  found(await tx.siteImage.findFirst({ where: { projectId, name }, select: { name: true } }), 'image');
}

export async function uploadImage(
  unit: Unit,
  { projectId, fileName, base64 }: { projectId: number; fileName: string; base64: string },
): Promise<string> {
  const name = await storeImage(unit.tx, projectId, Buffer.from(base64, 'base64'), fileName);
  unit.record({ type: 'image.added', projectId, data: { name } });
  return name;
}

/** Sets alt text in the languages given. An empty one is removed. */
export async function describeImage(
  unit: Unit,
  { projectId, name, alts }: NamedImage & { alts: Record<string, string> },
): Promise<void> {
  await requireImage(unit, { projectId, name });
  const texts = Object.fromEntries(Object.entries(alts).map(([language, text]) => [language, oneLine(text) || null]));
  await unit.tx.$executeRaw`
    UPDATE site_images SET alts = jsonb_strip_nulls(alts || ${JSON.stringify(texts)}::jsonb)
    WHERE project_id = ${projectId} AND name = ${name}`;
  const covers = await unit.tx.articleCover.findMany({ where: { projectId, imageName: name } });
  await markArticles(
    unit,
    projectId,
    covers.map(({ masterId }) => masterId),
  );
  unit.record({ type: 'image.described', projectId, data: { name } });
}

/** Null takes the cover away. */
export async function setCover(
  unit: Unit,
  { projectId, masterId, name }: { projectId: number; masterId: number; name: string | null },
): Promise<void> {
  await requireArticle(unit.tx, projectId, masterId);
  if (name === null) {
    await unit.tx.articleCover.deleteMany({ where: { masterId } });
  } else {
    await requireImage(unit, { projectId, name });
    await unit.tx.articleCover.upsert({
      where: { masterId },
      create: { masterId, projectId, imageName: name },
      update: { imageName: name },
    });
  }
  await markArticles(unit, projectId, [masterId]);
  unit.record({ type: 'cover.chosen', projectId, data: { masterId, name } });
}

/** An image that any release has shown stays, since a rollback would need it. */
export async function removeImage(unit: Unit, { projectId, name }: NamedImage): Promise<void> {
  const reference = assetReference(name);
  const [use] = await unit.tx.$queryRaw<unknown[]>`
    SELECT 1 FROM article_covers WHERE project_id = ${projectId} AND image_name = ${name}
    UNION ALL SELECT 1 FROM site_settings WHERE project_id = ${projectId} AND theme ->> 'logo' = ${name}
    UNION ALL SELECT 1 FROM publication_runs WHERE project_id = ${projectId} AND config -> 'logo' ->> 'name' = ${name}
    UNION ALL SELECT 1 FROM site_files WHERE project_id = ${projectId} AND uses && ${[reference]}::text[]
    UNION ALL SELECT 1 FROM publication_records WHERE project_id = ${projectId} AND cover ->> 'name' = ${name}
    UNION ALL SELECT 1 FROM pages WHERE project_id = ${projectId} AND strpos(link_targets::text, ${reference}) > 0
    LIMIT 1`;
  if (use) {
    throw new UserError(
      'A page or an earlier release shows this image, so it is kept; it leaves the site once no live page shows it.',
      'conflict',
    );
  }
  await unit.tx.siteImage.deleteMany({ where: { projectId, name } });
  unit.record({ type: 'image.removed', projectId, data: { name } });
}
