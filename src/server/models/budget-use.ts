import type { Budget } from '@/domain/models/money';
import type { Db } from '@/server/database/client';

/** How much of each limit is spent or reserved, today and this month in the project's time zone. */
export async function budgetUse(db: Db, projectId: number, timeZone: string): Promise<Budget> {
  const [use] = await db.$queryRaw<[Budget]>`
    SELECT greatest(sum(dollars) FILTER (WHERE day >= today), 0) AS "dailyDollars",
      greatest(sum(dollars), 0) AS "monthlyDollars",
      greatest(sum(unpriced_tokens) FILTER (WHERE day >= today), 0) AS "dailyTokens",
      greatest(sum(unpriced_tokens), 0) AS "monthlyTokens"
    FROM daily_spend, (SELECT (now() AT TIME ZONE ${timeZone})::date AS today) clock
    WHERE project_id = ${projectId} AND day >= date_trunc('month', today)::date`;
  return use;
}
