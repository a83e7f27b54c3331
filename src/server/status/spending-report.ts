import type { Budget, Spend } from '@/domain/models/money';
import type { SpendingGroup, SpendingPeriod } from '@/domain/models/spending';
import { Prisma } from '@/server/database/client';
import { budgetUse } from '@/server/models/budget-use';
import { loadSetup } from '@/server/models/load-setup';
import type { Runtime } from '@/server/runtime';
import { spendFacts } from './history/spend-facts';
import { unrolledCalls } from './history/stage-facts';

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

const SUMS = Prisma.sql`
  coalesce(sum(calls), 0) AS calls, coalesce(sum(input_tokens), 0) AS "inputTokens",
  coalesce(sum(cached_tokens), 0) AS "cachedTokens", coalesce(sum(output_tokens), 0) AS "outputTokens",
  coalesce(sum(cost), 0) AS cost, coalesce(sum(unpriced_tokens), 0) AS "unpricedTokens"`;

export async function loadBudgets(
  runtime: Runtime,
  projectId: number,
): Promise<Pick<SpendingReport, 'budget' | 'used' | 'timeZone'>> {
  const { budget, timeZone } = await loadSetup(runtime, projectId);
  return { budget, timeZone, used: await budgetUse(runtime.db, projectId, timeZone) };
}

export async function spendingReport(
  runtime: Runtime,
  { projectId, period, group }: { projectId: number; period: SpendingPeriod; group: SpendingGroup },
): Promise<SpendingReport> {
  const { db } = runtime;
  const { budget, used, timeZone } = await loadBudgets(runtime, projectId);
  const since =
    period === 'all'
      ? Prisma.empty
      : Prisma.sql`AND day >= date_trunc(${period}, now() AT TIME ZONE ${timeZone})::date`;
  const spendBy = (dimension: SpendingGroup): Prisma.Sql => Prisma.sql`
    (SELECT * FROM spend_rollups UNION ALL ${spendFacts(unrolledCalls(projectId))}) spend
    WHERE project_id = ${projectId} AND dimension = ${dimension} ${since}`;
  const [[total], [discarded], rows, [{ inBatches }]] = await Promise.all([
    db.$queryRaw<[Spend]>`SELECT ${SUMS} FROM ${spendBy('stage')}`,
    db.$queryRaw<[Spend]>`SELECT ${SUMS} FROM ${spendBy('stage')} AND is_discarded`,
    db.$queryRaw<(SpendingReport['rows'][number] & { rowCount: number })[]>`
      SELECT grouped.*,
        (SELECT title FROM article_metas WHERE master_id = CASE WHEN ${group === 'article'} THEN key END::integer) AS title
      FROM (
        SELECT nullif(key, '') AS key, count(*) OVER ()::integer AS "rowCount", ${SUMS} FROM ${spendBy(group)} GROUP BY spend.key
      ) grouped
      ORDER BY cost DESC, "inputTokens" + "outputTokens" DESC, key LIMIT ${MOST_ROWS}`,
    db.$queryRaw<[{ inBatches: number }]>`
      SELECT count(*)::integer AS "inBatches" FROM model_calls
      WHERE project_id = ${projectId} AND outcome = 'batched' AND batch_id IS NOT NULL`,
  ]);
  return { group, budget, used, timeZone, total, discarded, rows, rowCount: rows[0]?.rowCount ?? 0, inBatches };
}
