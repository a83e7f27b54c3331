import { slugify } from '@/domain/slugs';
import type { Tx } from '@/server/database/client';

export function upload(text: string, fileName = 'file') {
  return { fileName, base64: Buffer.from(text).toString('base64') };
}

/** Puts every article under Heating › Stoves, named Heizen › Öfen in German. */
export async function fileUnderStoves(tx: Tx, projectId: number) {
  let parentId: number | undefined;
  for (const [at, [en, de]] of [
    ['Heating', 'Heizen'],
    ['Stoves', 'Öfen'],
  ].entries()) {
    const data = Object.entries({ en: en!, de: de! }).map(([language, name]) => ({
      language,
      name,
      slug: slugify(name, language),
      description: '',
      sourceSha256: '',
    }));
    const category = { projectId, parentId, level: at + 1, name: en!, pillarQuality: 'hitl_approved' } as const;
    parentId = (await tx.category.create({ data: { ...category, translations: { createMany: { data } } } })).id;
  }
  await tx.article.updateMany({ data: { categoryId: parentId } });
}
