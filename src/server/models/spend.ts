import type { Spend } from '@/domain/models/money';
import { type Db, Prisma } from '@/server/database/client';

/** The columns of a `Spend`, over rows of `model_calls`. */
export const SPEND_COLUMNS = Prisma.sql`
  count(*)::float8 AS calls,
  coalesce(sum(input_tokens), 0)::float8 AS "inputTokens",
  coalesce(sum(cached_tokens), 0)::float8 AS "cachedTokens",
  coalesce(sum(output_tokens), 0)::float8 AS "outputTokens",
  coalesce(sum(cost), 0) AS cost,
  coalesce(sum(input_tokens + output_tokens) FILTER (WHERE cost IS NULL), 0)::float8 AS "unpricedTokens"`;

/** Calls that are over. One whose worker died counts in full, since it may have been paid for. */
export const HAS_ENDED = Prisma.sql`(outcome NOT IN ('reserved', 'batched') OR coalesce(expires_at <= now(), false))`;

/** What a project's calls have used, discarded ones too; with `since`, only those made from then on. */
export function spendOfProject(db: Db, projectId: number, since = new Date(0)): Promise<Spend> {
  return spendWhere(db, Prisma.sql`project_id = ${projectId} AND created_at >= ${since}`);
}

/** What one article has used in one language, over all its revisions. */
export function spendOfPage(db: Db, page: { projectId: number; masterId: number; language: string }): Promise<Spend> {
  const { projectId, masterId, language } = page;
  return spendWhere(db, Prisma.sql`project_id = ${projectId} AND master_id = ${masterId} AND language = ${language}`);
}

async function spendWhere(db: Db, condition: Prisma.Sql): Promise<Spend> {
  const [spend] = await db.$queryRaw<[Spend]>`
    SELECT ${SPEND_COLUMNS} FROM model_calls WHERE ${condition} AND ${HAS_ENDED}`;
  return spend;
}
