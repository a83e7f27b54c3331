import { WAVES, type WaveStarts } from '@/domain/waves/waves';
import { Prisma } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { queueRelease } from '@/server/publishing/mark-for-release';

/** A condition on `article`: its title is approved, and it has pages to come. */
export const IS_TO_COME = Prisma.sql`article.title_status = 'approved' AND (
  NOT EXISTS (SELECT FROM publication_records WHERE master_id = article.id OFFSET 0)
  OR article.id IN (SELECT master_id FROM pages WHERE id = ANY(ARRAY(SELECT page_id FROM waiting_pages))))`;

function assigned(unit: Unit, projectId: number, articles: number): void {
  queueRelease(unit, projectId);
  unit.record({ type: 'waves.assigned', projectId, data: { articles } });
}

/** Null gives the articles back to their priority. */
export async function assignWave(
  unit: Unit,
  { projectId, masterIds, wave }: { projectId: number; masterIds: number[]; wave: number | null },
): Promise<void> {
  const own = Prisma.sql`FROM article_masters WHERE project_id = ${projectId} AND id = ANY(${masterIds}::integer[])`;
  const articles = await (wave === null
    ? unit.tx.$executeRaw`DELETE FROM publication_waves WHERE master_id IN (SELECT id ${own})`
    : unit.tx.$executeRaw`
        INSERT INTO publication_waves (master_id, wave, by_hand) SELECT id, ${wave}, true ${own}
        ON CONFLICT (master_id) DO UPDATE SET wave = excluded.wave, by_hand = true`);
  assigned(unit, projectId, articles);
}

/** Cuts the articles to come into five equal waves, highest priority first. Those assigned by hand stay. */
export async function spreadWaves(unit: Unit, { projectId }: { projectId: number }): Promise<void> {
  const articles = await unit.tx.$executeRaw`
    INSERT INTO publication_waves (master_id, wave, by_hand)
    SELECT id, ntile(${WAVES.length}::integer) OVER (ORDER BY priority DESC, id), false FROM article_masters article
    WHERE project_id = ${projectId} AND ${IS_TO_COME}
      AND NOT EXISTS (SELECT FROM publication_waves WHERE master_id = article.id AND by_hand)
    ON CONFLICT (master_id) DO UPDATE SET wave = excluded.wave WHERE NOT publication_waves.by_hand`;
  assigned(unit, projectId, articles);
}

export async function saveWaveStarts(
  unit: Unit,
  { projectId, starts }: { projectId: number; starts: WaveStarts },
): Promise<void> {
  await unit.tx.siteSettings.update({ where: { projectId }, data: { waveStarts: starts } });
  queueRelease(unit, projectId);
  unit.record({ type: 'site.changed', projectId, data: { setting: 'waves' } });
}
