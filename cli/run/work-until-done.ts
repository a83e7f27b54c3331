import { setTimeout as sleep } from 'node:timers/promises';
import type { Shutdown } from '@cli/shutdown';
import { POLICY } from '@/domain/actor';
import { isUserError } from '@/domain/errors';
import { counted } from '@/domain/format';
import { transact } from '@/server/database/unit-of-work';
import { advancePlan } from '@/server/planning/advance-plan';
import type { Runtime } from '@/server/runtime';
import { type Progress, projectProgress } from '@/server/work/project-progress';
import { startWorker } from '@worker/main';

const SHORTEST_PAUSE_MS = 40;
const LINE_EVERY_MS = 1000;
const DATABASE_PATIENCE_MS = 60_000;

/**
 * Works on one project until nothing is left that can go on without a person. With `articles`, it plans that many on the
 * way. Returns how many titles could not be planned.
 */
export async function workUntilDone(
  runtime: Runtime,
  projectId: number,
  articles: number,
  shutdown: Shutdown,
): Promise<number> {
  const { db } = runtime;
  const worker = await startWorker(runtime, projectId);
  const show = progressLine();
  let missing = articles;
  let lastAnswer = Date.now();

  async function step(): Promise<boolean> {
    let progress = await projectProgress(db, projectId);
    const wasIdle = progress.activeJobs === 0;
    if (missing > 0) {
      missing = await transact(db, POLICY, (unit) => advancePlan(unit, projectId, articles));
      progress = await projectProgress(db, projectId);
    }
    const isDone = progress.isPaused || (wasIdle && progress.activeJobs === 0);
    show(progress, isDone);
    return isDone;
  }

  try {
    while (!shutdown.signal.aborted) {
      const started = Date.now();
      try {
        if (await step()) break;
        lastAnswer = Date.now();
      } catch (error) {
        // The worker outlives a restart of the database, so the run does too.
        if (isUserError(error) || Date.now() - lastAnswer > DATABASE_PATIENCE_MS) throw error;
        await sleep(500);
      }
      // Counting a large project takes longer, and must not crowd out the work.
      await sleep(Math.min(2000, Math.max(SHORTEST_PAUSE_MS, 10 * (Date.now() - started))));
    }
  } finally {
    await worker.stop(shutdown.signal.aborted ? shutdown.deadline : undefined);
  }
  return missing;
}

/** One line that is redrawn on a terminal, and a line a second anywhere else. */
function progressLine(): (progress: Progress, isLast: boolean) => void {
  let shown = '';
  let shownAt = 0;
  return ({ pages, approvedPages, activeJobs, waitingFor }, isLast) => {
    const state =
      pages === 0 ? 'Planning' : `${approvedPages.toLocaleString('en')} of ${counted(pages, 'page')} approved`;
    const line =
      activeJobs === 0
        ? `${state}.`
        : `${state}, ${counted(activeJobs, 'job')} to go${waitingFor ? `; waiting: ${waitingFor}` : '…'}`;
    if (process.stderr.isTTY) {
      process.stderr.write(`\r\x1b[K${line.slice(0, (process.stderr.columns || 80) - 1)}${isLast ? '\n' : ''}`);
    } else if (line !== shown && (isLast || Date.now() - shownAt >= LINE_EVERY_MS)) {
      console.error(line);
      [shown, shownAt] = [line, Date.now()];
    }
  };
}
