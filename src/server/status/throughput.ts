import type { Db } from '@/server/database/client';
import { stageSteps, type Step } from './stage-statistics';

export interface Throughput {
  /** Pages that the model wrote or rewrote in each of the last 24 hours. */
  hours: { start: Date; pages: number }[];
  /** The present pace: since the model began to write, or over the last quarter of an hour if it began before. */
  pagesPerHour: number;
}

const PACE_MINUTES = 15;

function pagesOf({ start, done }: Step): Throughput['hours'][number] {
  return { start, pages: (done.source_content ?? 0) + (done.transcreation ?? 0) };
}

export async function throughput(db: Db, projectId: number): Promise<Throughput> {
  const [hours, minutes] = await Promise.all([
    stageSteps(db, { projectId, period: 'day' }),
    stageSteps(db, { projectId, period: 'hour' }),
  ]);
  const busy = minutes
    .slice(-PACE_MINUTES)
    .map(pagesOf)
    .filter(({ pages }) => pages > 0);
  const written = busy.reduce((sum, { pages }) => sum + pages, 0);
  const elapsedMs = Math.max(60_000, Date.now() - (busy[0]?.start.getTime() ?? 0));
  return { hours: hours.map(pagesOf), pagesPerHour: Math.round((written * 3_600_000) / elapsedMs) };
}
