import { sha256 } from '@/domain/hash';
import type { CategoryText } from '@/domain/writing/tasks';
import type { ProjectLanguage } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';
import { listLanguages } from '@/server/languages/list-languages';
import { APPROVED } from './category';

export function categoryHash({ name, description }: CategoryText): string {
  return sha256(`${name}\n${description}`);
}

/** The languages in which approved categories have no current name, by category. */
export async function missingCategoryNames(
  tx: Tx,
  projectId: number,
  categoryIds?: number[],
): Promise<Map<number, ProjectLanguage[]>> {
  const settings = await tx.projectSettings.findUniqueOrThrow({ where: { projectId } });
  const languages = await listLanguages(tx, projectId);
  const categories = await tx.category.findMany({
    where: { projectId, id: categoryIds && { in: categoryIds }, pillarQuality: { in: APPROVED } },
    include: { translations: { select: { language: true, sourceSha256: true, isDemo: true } } },
  });
  return new Map(
    categories.flatMap((category) => {
      const hash = categoryHash(category);
      const current = category.translations.filter(
        (name) => name.sourceSha256 === hash && (settings.usesDemoModel || !name.isDemo),
      );
      const missing = languages.filter(({ code }) => !current.some(({ language }) => language === code));
      return missing.length > 0 ? [[category.id, missing]] : [];
    }),
  );
}
