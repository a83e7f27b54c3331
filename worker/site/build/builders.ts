import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Piscina } from 'piscina';
import { chunks } from '@/domain/collections';
import type { Runtime } from '@/server/runtime';
import { optimizeLater } from '@worker/tune-v8';
import { type Batch, buildBatch, type BuiltBatch } from './build-batch';
import type { Ahead } from './prepare-ahead';

export interface Builder {
  /** Batches to keep in flight, so that the next is at hand when one ends or waits for the database. */
  concurrency: number;
  build(batch: Batch): Promise<BuiltBatch>;
  /** Keeps a spare core busy with Markdown until it is told to stop. It is only a head start, so it never fails. */
  prepare?(ahead: Ahead, stop: AbortSignal): Promise<void>;
}

export interface Builders {
  /** Threads for a large release, and this thread for one that is done before they would have started. */
  forPages(pages: number): Promise<Builder>;
  close(): Promise<void>;
}

/** Only the bundled command has this file. */
const THREAD_FILE = join(import.meta.dirname, 'build.thread.js');
/** A worker is to stay under 500 MB, and this thread also grows in a large release. */
const ROOM_MB = 440;
const THREAD_MB = 85;
const WORTH_THREADS = 2000;
const PAGES_AHEAD = 96;
const IDLE_MS = 30_000;

type Pool = Piscina<Batch | Ahead, BuiltBatch>;

/** A thread for each core, as far as there is memory. A worker that is busy writing has little to spare. */
function affordableThreads(): number {
  return Math.min(availableParallelism(), Math.floor((ROOM_MB - process.memoryUsage.rss() / 2 ** 20) / THREAD_MB));
}

export function createBuilders({ db, databaseUrl }: Runtime): Builders {
  let pool: Promise<Pool> | undefined;
  let size = 0;
  let idle: NodeJS.Timeout | undefined;
  let building = 0;

  async function close(): Promise<void> {
    clearTimeout(idle);
    const closing = pool;
    pool = undefined;
    await (await closing)?.destroy();
  }

  function threads(): Promise<Pool> {
    clearTimeout(idle);
    idle = setTimeout(() => void (building > 0 ? idle?.refresh() : close()), IDLE_MS).unref();
    if (!pool) optimizeLater();
    return (pool ??= import('piscina').then(
      ({ Piscina }) =>
        new Piscina({
          filename: THREAD_FILE,
          workerData: { databaseUrl },
          minThreads: size,
          maxThreads: size,
          // A thread that waits on Atomics cannot hear its database.
          atomics: 'disabled',
          // V8 collects sooner under a low ceiling, which keeps the worker small.
          resourceLimits: { maxOldGenerationSizeMb: 200, maxYoungGenerationSizeMb: 32 },
        }),
    ));
  }

  async function buildInThread(batch: Batch): Promise<BuiltBatch> {
    building += 1;
    try {
      return await (await threads()).run(batch);
    } catch (error) {
      // A batch of very long texts needs this thread's larger heap.
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      return await buildBatch(db, batch);
    } finally {
      building -= 1;
    }
  }

  async function prepare({ pageIds, cacheFolder }: Ahead, stop: AbortSignal): Promise<void> {
    try {
      for (const some of chunks(pageIds, PAGES_AHEAD)) {
        if (stop.aborted || availableParallelism() < 2) return;
        await (await threads()).run({ pageIds: some, cacheFolder }, { name: 'prepare' });
      }
    } catch {
      // The build meets the same fault, and reports it.
    }
  }

  return {
    async forPages(pages) {
      const here: Builder = { concurrency: 3, build: (batch) => buildBatch(db, batch) };
      if (pages < WORTH_THREADS || !existsSync(THREAD_FILE)) return here;
      if (!pool) {
        const affordable = affordableThreads();
        if (affordable < 1) return here;
        size = affordable;
      }
      await threads();
      return { concurrency: size * 2, build: buildInThread, prepare };
    },
    close,
  };
}
