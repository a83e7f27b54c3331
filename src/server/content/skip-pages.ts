import { groupBy } from '@/domain/collections';
import { UserError } from '@/domain/errors';
import type { Prisma } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { markPagesForRelease } from '@/server/publishing/mark-for-release';
import { closeReviewItems } from '@/server/review/close-review-items';
import { qaJob, writingJob } from './content-jobs';
import { lockArticles, lockPages } from './lock-articles';
import { setStatus } from './set-status';

/** Stops work on pages and takes them off the site. Their text is kept. */
export async function skipPages(unit: Unit, where: Prisma.PageWhereInput): Promise<void> {
  const pages = await lockPages(unit.tx, { ...where, status: { not: 'skipped' } });
  if (pages.length === 0) return;
  await setStatus(unit.tx, pages, 'skipped');
  await closeReviewItems(
    unit,
    pages.map(({ id }) => id),
    'superseded',
  );
  await markPagesForRelease(
    unit,
    pages.filter((page) => page.approvedRevisionId),
  );
  for (const { id, projectId } of pages) unit.record({ type: 'page.skipped', projectId, data: { pageId: id } });
}

/** Takes skipped pages up again: what they hold goes back through QA, and the model writes what is missing. */
export async function resumePages(unit: Unit, where: Prisma.PageWhereInput): Promise<void> {
  const pages = await lockPages(unit.tx, { ...where, status: 'skipped', isLeftOut: false });
  for (const [status, alike] of groupBy(pages, (page) => (page.headRevisionId ? 'checking' : 'writing'))) {
    await setStatus(unit.tx, alike, status);
  }
  for (const page of pages) {
    if (page.headRevisionId) unit.enqueue(qaJob(page, page.headRevisionId));
    unit.enqueue(writingJob(page));
    unit.record({ type: 'page.resumed', projectId: page.projectId, data: { pageId: page.id } });
  }
}

interface Market {
  projectId: number;
  masterId: number;
  language: string;
  skipped: boolean;
}

/** Leaves one language out of an article, or takes it in again. It may be done before the article is written. */
export async function setMarketSkipped(unit: Unit, { skipped, ...market }: Market): Promise<void> {
  const { projectId, masterId, language } = market;
  await lockArticles(unit.tx, [masterId]);
  const isMarket = await unit.tx.projectLanguage.count({ where: { projectId, code: language, isSource: false } });
  const isArticle = await unit.tx.article.count({ where: { projectId, id: masterId, titleStatus: 'approved' } });
  if (!isMarket || !isArticle)
    throw new UserError('Only a translation of an article with an approved title can be skipped.');
  if (skipped)
    await unit.tx.page.createMany({ data: { ...market, isSource: false, status: 'writing' }, skipDuplicates: true });
  await unit.tx.page.updateMany({ where: market, data: { isLeftOut: skipped } });
  await (skipped ? skipPages : resumePages)(unit, market);
}
