import { found, UserError } from '@/domain/errors';
import { RESERVED_SLUGS } from '@/domain/site/paths';
import { slugify } from '@/domain/slugs';
import type { Unit } from '@/server/database/unit-of-work';
import { markPagesForRelease, markSiteForRelease } from '@/server/publishing/mark-for-release';
import { requireLanguage } from '@/server/publishing/require-language';

function readSlug(typed: string, language: string): string {
  if (!/[\p{L}\p{N}]/u.test(typed)) throw new UserError('A slug needs a letter or a digit; type one.');
  const slug = slugify(typed, language);
  if (RESERVED_SLUGS.includes(slug)) throw new UserError(`The theme uses the address ${slug}; choose another.`);
  return slug;
}

function taken(slug: string): UserError {
  return new UserError(`The address ${slug} is or was another page’s; choose another.`, 'conflict');
}

/** Moves a page. The release leaves a redirect at each address that it had. */
export async function changePageSlug(
  unit: Unit,
  input: { projectId: number; pageId: number; slug: string },
): Promise<void> {
  const { projectId, pageId } = input;
  const page = found(await unit.tx.page.findFirst({ where: { id: pageId, projectId } }), 'page');
  const { language, masterId } = page;
  const slug = readSlug(input.slug, language);
  if (await unit.tx.publicationRecord.count({ where: { projectId, language, slug, masterId: { not: masterId } } }))
    throw taken(slug);
  await unit.tx.pageChoice.upsert({ where: { pageId }, create: { pageId, slug }, update: { slug } });
  await markPagesForRelease(unit, [page]);
  unit.record({ type: 'page.moved', projectId, data: { pageId, slug } });
}

export async function changeCategorySlug(
  unit: Unit,
  input: { projectId: number; categoryId: number; language: string; slug: string },
): Promise<void> {
  const { projectId, categoryId, language } = input;
  found(await unit.tx.category.findFirst({ where: { id: categoryId, projectId } }), 'category');
  await requireLanguage(unit.tx, projectId, language);
  const slug = readSlug(input.slug, language);
  if (await unit.tx.categoryRecord.count({ where: { projectId, language, slug, categoryId: { not: categoryId } } }))
    throw taken(slug);
  await unit.tx.categoryChoice.upsert({
    where: { categoryId_language: { categoryId, language } },
    create: { categoryId, language, slug },
    update: { slug },
  });
  await markSiteForRelease(unit, projectId);
  unit.record({ type: 'category.moved', projectId, data: { categoryId, language, slug } });
}
