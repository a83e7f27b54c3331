import { Prisma } from '@/server/database/client';
import { SPEND_COLUMNS } from '@/server/models/spend';

/** What these calls add to `spend_rollups`. */
export function spendFacts(calls: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT project_id, dimension, day, coalesce(key, ''), outcome NOT IN ('ok', 'delivered'), ${SPEND_COLUMNS}
    FROM ${calls} calls, LATERAL (
      VALUES ('stage', stage), ('language', language), ('model', model), ('article', master_id::text)) keys (dimension, key)
    GROUP BY 1, 2, 3, 4, 5`;
}

export function addSpendFacts(calls: Prisma.Sql): Prisma.Sql {
  const sums = ['calls', 'input_tokens', 'cached_tokens', 'output_tokens', 'cost', 'unpriced_tokens'];
  return Prisma.sql`
    INSERT INTO spend_rollups AS kept ${spendFacts(calls)}
    ON CONFLICT ON CONSTRAINT spend_rollups_pkey DO UPDATE
    SET ${Prisma.raw(sums.map((sum) => `${sum} = kept.${sum} + excluded.${sum}`).join(', '))}`;
}
