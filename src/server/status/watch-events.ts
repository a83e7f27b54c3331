import { setTimeout as sleep } from 'node:timers/promises';
import { type Db, Prisma } from '@/server/database/client';

const POLL_MS = 300;
/** Ids are drawn before their transactions commit, so a lower one can appear later. This many polls look back for it. */
const LOOK_BACK = 50;
const FIRST_LOOK_BACK_IDS = 1000;

/** Yields at once, and then whenever more events have been committed, in these projects (default: all) or in none. */
export async function* watchEvents(db: Db, signal?: AbortSignal, projectIds?: number[]): AsyncGenerator<true> {
  const newest = Number((await db.event.aggregate({ _max: { id: true } }))._max.id);
  const marks = Array.from({ length: LOOK_BACK }, () => newest - FIRST_LOOK_BACK_IDS);
  const visible = projectIds
    ? Prisma.sql`AND (project_id IS NULL OR project_id = ANY(${projectIds}::integer[]))`
    : Prisma.empty;
  let known = -1;
  do {
    const floor = marks.shift()!;
    const [row] = await db.$queryRaw<{ seen: number; kept: number; top: number }[]>`
      SELECT count(*)::int AS seen, count(*) FILTER (WHERE id > ${marks[0]})::int AS kept,
        coalesce(max(id), ${floor})::float8 AS top
      FROM execution_events WHERE id > ${floor} ${visible}`;
    const { seen, kept, top } = row!;
    if (seen !== known) yield true;
    known = kept;
    marks.push(top);
  } while (await sleep(POLL_MS, true, { signal }).catch(() => false));
}
