import type { Budget, Spend } from '@/domain/models/money';
import type { SpendingGroup, SpendingPeriod } from '@/domain/models/spending';
import { Prisma } from '@/server/database/client';
import type { Runtime } from '@/server/runtime';
import { budgetUse } from './budget-use';
import { loadSetup } from './load-setup';
import { HAS_ENDED, SPEND_COLUMNS } from './spend';

export interface SpendingReport {
  group: SpendingGroup;
  budget: Budget;
  used: Budget;
  timeZone: string;
  total: Spend;
  /** The part of the total that gave no usable reply. */
  discarded: Spend;
  /** The costliest first. A null key gathers the calls that belong to no language or article. */
  rows: (Spend & { key: string | null; title: string | null })[];
  /** How many rows there are, shown or not. */
  rowCount: number;
  inBatches: number;
}

const MOST_ROWS = 200;

const GROUP_COLUMNS: Record<SpendingGroup, Prisma.Sql> = {
  stage: Prisma.sql`stage`,
  language: Prisma.sql`language`,
  model: Prisma.sql`model`,
  article: Prisma.sql`master_id::text`,
};

export async function reportSpending(
  runtime: Runtime,
  { projectId, period, group }: { projectId: number; period: SpendingPeriod; group: SpendingGroup },
): Promise<SpendingReport> {
  const { db } = runtime;
  const { budget, timeZone } = await loadSetup(runtime, projectId);
  const since =
    period === 'all'
      ? Prisma.empty
      : Prisma.sql`AND day >= date_trunc(${period}, now() AT TIME ZONE ${timeZone})::date`;
  const calls = Prisma.sql`model_calls WHERE project_id = ${projectId} AND ${HAS_ENDED} ${since}`;
  const [used, [total], [discarded], rows, inBatches] = await Promise.all([
    budgetUse(db, projectId, timeZone),
    db.$queryRaw<[Spend]>`SELECT ${SPEND_COLUMNS} FROM ${calls}`,
    db.$queryRaw<[Spend]>`SELECT ${SPEND_COLUMNS} FROM ${calls} AND outcome NOT IN ('ok', 'delivered')`,
    db.$queryRaw<(SpendingReport['rows'][number] & { rowCount: number })[]>`
      SELECT grouped.*, (SELECT title FROM article_metas WHERE ${group === 'article'} AND master_id = any_article) AS title
      FROM (
        SELECT ${GROUP_COLUMNS[group]} AS key, min(master_id) AS any_article, count(*) OVER ()::integer AS "rowCount",
          ${SPEND_COLUMNS}
        FROM ${calls} GROUP BY 1) grouped
      ORDER BY cost DESC, "inputTokens" + "outputTokens" DESC, key LIMIT ${MOST_ROWS}`,
    db.modelCall.count({ where: { projectId, outcome: 'batched', batchId: { not: null } } }),
  ]);
  return { group, budget, used, timeZone, total, discarded, rows, rowCount: rows[0]?.rowCount ?? 0, inBatches };
}
