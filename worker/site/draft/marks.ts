import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';

/** What was asked of the next release. */
export interface Marks {
  ids: number[];
  pageIds: number[];
  hasSiteMark: boolean;
  /** A person asked for the release. */
  isRequested: boolean;
  restoresRunId?: number;
  /** Nothing new goes out: this machine's tree is brought to the live release, as this version renders it. */
  isRepair?: true;
}

export const REPAIR: Marks = { ids: [], pageIds: [], hasSiteMark: false, isRequested: true, isRepair: true };

/** A rollback goes out alone: the other marks stay for the release after it. */
export async function readMarks(db: Tx, projectId: number): Promise<Marks> {
  const marks = await jsonRows<{ id: number; kind: string; subject: number }>(
    db,
    Prisma.sql`SELECT id, kind, subject_id AS subject FROM release_marks WHERE project_id = ${projectId} ORDER BY id`,
  );
  const rollbacks = marks.filter(({ kind }) => kind === 'rollback');
  const taken = rollbacks.length > 0 ? rollbacks : marks;
  return {
    ids: taken.map(({ id }) => id),
    pageIds: taken.filter(({ kind }) => kind === 'page').map(({ subject }) => subject),
    hasSiteMark: taken.some(({ kind }) => kind === 'site'),
    isRequested: taken.some(({ kind }) => kind === 'release' || kind === 'rollback'),
    restoresRunId: rollbacks.at(-1)?.subject,
  };
}
