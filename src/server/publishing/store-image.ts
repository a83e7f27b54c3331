import { parse } from 'node:path';
import { sha256 } from '@/domain/hash';
import { readImage } from '@/domain/site/read-image';
import { slugify } from '@/domain/slugs';
import type { Tx } from '@/server/database/client';

/** Keeps an image for the site and returns its name, for `assetReference`. Throws a `UserError` if it is no image. */
export async function storeImage(db: Tx, projectId: number, bytes: Uint8Array, fileName: string): Promise<string> {
  const image = readImage(bytes, fileName);
  // A real image may have a name that checks for unfilled placeholders would take for one.
  const stem = slugify(parse(fileName).name, 'en').replaceAll('placeholder-image', 'image');
  const name = `${stem}-${sha256(image.bytes).slice(0, 12)}.${image.extension}`;
  if ((await db.siteImage.count({ where: { projectId, name } })) === 0) {
    await db.siteImage.createMany({
      data: { projectId, name, bytes: new Uint8Array(image.bytes), width: image.width, height: image.height },
      skipDuplicates: true,
    });
  }
  return name;
}
