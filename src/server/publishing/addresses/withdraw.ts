import { queueTranscreations } from '@/server/content/find-outdated';
import { lockPages } from '@/server/content/lock-articles';
import type { Unit } from '@/server/database/unit-of-work';
import { holdUntilCaughtUp } from '@/server/publishing/held-pages';
import { markArticles, requireArticle } from '@/server/publishing/mark-articles';
import { requireLanguage } from '@/server/publishing/require-language';
import { dismissBlocked } from '@/server/sources/dismiss-blocked';

const EVERY_LANGUAGE = '*';

interface Withdrawal {
  projectId: number;
  masterId: number;
  /** Left out, it is the whole article, in languages that are added later too. */
  language?: string;
}

/** Takes a page off the site until it is restored. Its text, its approval and its address stay its own. */
export async function withdraw(unit: Unit, { projectId, masterId, language }: Withdrawal): Promise<void> {
  await requireArticle(unit.tx, projectId, masterId);
  if (language) await requireLanguage(unit.tx, projectId, language);
  if (!language) await dismissBlocked(unit.tx, projectId, await unit.tx.sourcePage.findMany({ where: { masterId } }));
  await unit.tx.withdrawal.createMany({
    data: { masterId, language: language ?? EVERY_LANGUAGE },
    skipDuplicates: true,
  });
  await markArticles(unit, projectId, [masterId]);
  unit.record({ type: 'page.withdrawn', projectId, data: { masterId, language: language ?? null } });
}

/** A translation that has missed a change to its source catches up first: that change may be why it was withdrawn. */
export async function restore(unit: Unit, { projectId, masterId, language }: Withdrawal): Promise<void> {
  await requireArticle(unit.tx, projectId, masterId);
  const sources = await lockPages(unit.tx, { masterId, isSource: true });
  const approved = sources.flatMap(({ approvedRevisionId }) => approvedRevisionId ?? []);
  await holdUntilCaughtUp(unit.tx, masterId, language);
  const whole = await unit.tx.withdrawal.deleteMany({ where: { masterId, language: EVERY_LANGUAGE } });
  if (language && whole.count > 0) {
    const others = await unit.tx.projectLanguage.findMany({ where: { projectId } });
    await unit.tx.withdrawal.createMany({
      data: others.map(({ code }) => ({ masterId, language: code })),
      skipDuplicates: true,
    });
  }
  await unit.tx.withdrawal.deleteMany({ where: { masterId, language } });
  await queueTranscreations(unit, approved);
  await markArticles(unit, projectId, [masterId]);
  unit.record({ type: 'page.restored', projectId, data: { masterId, language: language ?? null } });
}
