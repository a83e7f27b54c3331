import { contentHash, type DocumentText, makeDocument } from '@/domain/document/make-document';
import { slugify } from '@/domain/slugs';
import { type Db, Prisma } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { markPagesForRelease } from '@/server/publishing/mark-for-release';

// Puts approved texts into the database directly, as the pipeline would leave them.

export interface SeededPage extends DocumentText {
  masterId: number;
  language: string;
  by?: 'person' | 'model';
  isDemo?: boolean;
}

export async function addCategory(
  db: Db,
  projectId: number,
  names: Record<string, string>,
  parent?: { id: number; level: number },
) {
  const translations = Object.entries(names).map(([language, name]) => ({
    language,
    name,
    description: '',
    slug: slugify(name, language),
    sourceSha256: '',
  }));
  return db.category.create({
    data: {
      projectId,
      parentId: parent?.id,
      level: (parent?.level ?? 0) + 1,
      name: translations[0]!.name,
      pillarQuality: 'hitl_approved',
      translations: { createMany: { data: translations } },
    },
  });
}

/** An article for each of these categories. */
export async function addArticles(db: Db, projectId: number, categoryIds: (number | null)[]) {
  const articles = await db.article.createManyAndReturn({
    data: categoryIds.map((categoryId) => ({
      projectId,
      categoryId,
      titleStatus: 'approved' as const,
      intentType: 'guide',
      targetWordCount: 1200,
    })),
  });
  await db.articleMeta.createMany({
    data: articles.map(({ id }) => ({ masterId: id, title: `Article ${id}`, subject: `${id}` })),
  });
  return articles.map(({ id }) => id);
}

/** English is the source language. Returns the pages' ids. */
export async function approveTexts(unit: Unit, projectId: number, texts: SeededPage[]) {
  const rows = texts.map(({ masterId, language, by = 'model', isDemo = false, ...text }) => {
    const document = makeDocument(text, by);
    const [title, description] = document.blocks.map((block) => block.text);
    return { masterId, language, by, isDemo, document, title, description, hash: contentHash(document) };
  });
  const given = Prisma.sql`json_to_recordset(${JSON.stringify(rows)}::json) AS given(
    "masterId" integer, language text, by author_kind, "isDemo" boolean, document jsonb, title text, description text, hash text)`;
  await unit.tx.page.createMany({
    data: texts.map(({ masterId, language }) => ({
      projectId,
      masterId,
      language,
      isSource: language === 'en',
      status: 'approved' as const,
    })),
    skipDuplicates: true,
  });
  const pages = await unit.tx.$queryRaw<{ id: number; projectId: number }[]>`
    WITH added AS (
      INSERT INTO generated_contents (page_id, document, title, description, content_sha256, author_kind, author_name, reason, is_demo, has_model_text)
      SELECT pages.id, document, title, description, hash, by, 'test', 'import', "isDemo", by = 'model'
      FROM ${given} JOIN pages ON master_id = "masterId" AND pages.language = given.language
      RETURNING id, page_id
    )
    UPDATE pages SET head_revision_id = added.id, approved_revision_id = added.id FROM added WHERE pages.id = page_id
    RETURNING pages.id, project_id AS "projectId"`;
  await markPagesForRelease(unit, pages);
  return pages.map(({ id }) => id);
}
