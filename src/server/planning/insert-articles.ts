import type { TitleStatus } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';
import type { VettedTitle } from './vet-titles';

export interface NewArticle extends VettedTitle {
  titleStatus: TitleStatus;
  categoryId?: number;
  importKey?: string;
  isDemo?: boolean;
}

/** Returns the new articles' ids, in order. */
export async function insertArticles(tx: Tx, projectId: number, articles: readonly NewArticle[]): Promise<number[]> {
  const rows = await tx.article.createManyAndReturn({
    data: articles.map(({ categoryId, importKey, titleStatus, intentType, targetWordCount }) => ({
      projectId,
      categoryId,
      importKey,
      titleStatus,
      intentType,
      targetWordCount,
    })),
    select: { id: true },
  });
  const ids = rows.map(({ id }) => id).toSorted((a, b) => a - b);
  await tx.articleMeta.createMany({
    data: articles.map(({ title, subject, refusal, isDemo }, at) => ({
      masterId: ids[at]!,
      title,
      subject,
      refusal,
      isDemo,
    })),
  });
  return ids;
}
