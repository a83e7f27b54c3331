import { parseStringFile } from '@/domain/strings/parse-string-file';
import { seeded } from '@/domain/writing/seeded';
import { asJson, type Db } from '@/server/database/client';
import { createProse } from '@worker/demo-model/prose';

export const KEYS = 5000;

/**
 * Gives every page a title of its own for the search, in its language. They are made of the demo model's few hundred
 * words, so each word is far commoner than in real titles.
 */
export async function seedTitles(db: Db, projectId: number): Promise<void> {
  for (const { code } of await db.projectLanguage.findMany({ where: { projectId } })) {
    const [prose, random] = [createProse(code), seeded(code)];
    const titles = Array.from({ length: 10_000 }, () => prose.text(random, 50));
    await db.$executeRaw`
      INSERT INTO page_titles
      SELECT id, project_id, master_id, language, title || ' ' || master_id
      FROM unnest(${titles}::text[]) WITH ORDINALITY AS made(title, master_id) JOIN pages USING (master_id)
      WHERE language = ${code} AND head_revision_id IS NOT NULL
      ON CONFLICT (page_id) DO UPDATE SET title = excluded.title`;
  }
  await db.$executeRaw`VACUUM ANALYZE page_titles`;
}

/** A file of interface strings in English and German. Returns the German page's id. */
export async function seedStringFile(db: Db, projectId: number): Promise<number> {
  const { id: masterId } = await db.article.create({
    data: { projectId, titleStatus: 'approved', intentType: 'informational', targetWordCount: 0 },
  });
  let last: { pageId: number; id: number } | undefined;
  for (const language of ['en', 'de']) {
    const [prose, random] = [createProse(language), seeded(language)];
    const strings = Array.from({ length: KEYS }, (_, at) => [
      `screen${at % 50}.key${at}`,
      prose.text(random, 10 + (at % 9) ** 2 * 3),
    ]);
    const document = parseStringFile(JSON.stringify(Object.fromEntries(strings)), `${language}.json`, 'messages');
    const page = await db.page.create({ data: { projectId, masterId, language, isSource: !last, status: 'approved' } });
    last = await db.revision.create({
      data: {
        pageId: page.id,
        sourceRevisionId: last?.id,
        document: asJson(document),
        title: 'messages',
        description: '',
        contentSha256: language,
        authorKind: 'person',
        authorName: 'Editor',
        reason: 'import',
        isDemo: false,
        hasModelText: false,
      },
    });
    await db.page.update({ where: { id: page.id }, data: { headRevisionId: last.id, approvedRevisionId: last.id } });
  }
  return last!.pageId;
}
