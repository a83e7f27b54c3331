import { ACTIVITIES, type EventGroup } from '@/domain/activity';
import type { Db } from '@/server/database/client';

export interface Activity {
  id: number;
  who: string;
  did: string;
  at: Date;
}

type Row = EventGroup & { id: number; type: keyof typeof ACTIVITIES; actor: string | null; at: Date };

const LINES = 12;
/** Only the newest events are read, however long the project's history is. */
const EVENTS = 5000;

export async function recentActivity(db: Db, projectId: number): Promise<Activity[]> {
  const rows = await db.$queryRaw<Row[]>`
    SELECT max(id)::float8 AS id, type, actor, max(created_at) AS at, max(data->>'name') AS name,
      sum(coalesce((data->>'count')::int, 1))::int AS count
    FROM (SELECT * FROM execution_events WHERE project_id = ${projectId} ORDER BY id DESC LIMIT ${EVENTS}) newest
    WHERE type = ANY(${Object.keys(ACTIVITIES)}::text[])
    GROUP BY type, actor, date_bin('5 minutes', created_at, 'epoch')
    ORDER BY 1 DESC LIMIT ${LINES}`;
  return rows.map((row) => ({ id: row.id, who: row.actor ?? 'Forge', did: ACTIVITIES[row.type](row), at: row.at }));
}
