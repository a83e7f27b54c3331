import { ROUTINE_EVENTS } from '@/domain/activity';
import { Prisma } from '@/server/database/client';

/** What these events add to `activity_lines`. */
export function activityFacts(events: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT lines.*, (SELECT data FROM execution_events WHERE id = last_id) AS data FROM (
      SELECT coalesce(project_id, 0) AS project_id,
        date_bin(CASE WHEN actor IS NULL THEN interval '1 hour' ELSE '5 minutes' END, created_at, 'epoch') AS starts_at,
        coalesce(actor, '') AS actor, type, count(*)::integer AS events,
        sum(CASE WHEN jsonb_typeof(data->'count') = 'number' THEN (data->'count')::float8 ELSE 1 END) AS count,
        min(id) AS first_id, max(id) AS last_id, max(created_at) AS last_at
      FROM ${events} events
      WHERE (actor IS NOT NULL OR type <> ALL(${ROUTINE_EVENTS}::text[])) AND type NOT LIKE 'sync.%'
      GROUP BY 1, 2, 3, 4
    ) lines`;
}

export function addActivityFacts(events: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO activity_lines AS kept ${activityFacts(events)}
    ON CONFLICT ON CONSTRAINT activity_lines_pkey DO UPDATE
    SET events = kept.events + excluded.events, count = kept.count + excluded.count, last_id = excluded.last_id,
      last_at = greatest(kept.last_at, excluded.last_at), data = excluded.data`;
}
