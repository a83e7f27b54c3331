import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { transact, type Unit } from '@/server/database/unit-of-work';
import { createProject } from '@/server/projects/create-project';
import { liveFolder } from '@/server/publishing/site-folder';
import type { Runtime } from '@/server/runtime';
import { editor, testRuntime } from '@tests/support/runtime';
import type { Stage } from '@worker/queue/stage';
import { startQueue } from '@worker/queue/start-queue';
import { publicationStage } from '@worker/stages/publication';
import { searchIndexStage } from '@worker/stages/search-index';
import { inspectSite, readTree } from './inspect';
import { addArticles, approveTexts, type SeededPage } from './seed';

export const BASE = 'https://example.org/blog/';

/** The smallest PNG that has a size. */
export function png(width: number, height: number) {
  const bytes = Buffer.from('89504e470d0a1a0a0000000d4948445200000000000000000806000000', 'hex');
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

/** Verifies a whole site as it stands on disk. CHECK_SITE may name an outside checker to run on it too. */
export async function expectSound(folder: string, base = BASE) {
  expect(inspectSite(readTree(folder), base)).toEqual([]);
  if (process.env.CHECK_SITE) await promisify(execFile)(process.env.CHECK_SITE, [folder, '--min-articles', '0']);
}

export async function startReleasing(runtime: Runtime, searches = false) {
  const noSearch: Stage = {
    name: 'search_index',
    load: async (jobs) => jobs,
    run: async () => {},
    save: async () => {},
  };
  const queue = await startQueue(runtime, [publicationStage(runtime), searches ? searchIndexStage(runtime) : noSearch]);
  onTestFinished(() => queue.stop());
  return queue;
}

/** A project with a worker that only releases. */
export async function testSite({ languages = ['en', 'de', 'fr'], searches = false } = {}) {
  const runtime = await testRuntime();
  const { db } = runtime;
  const { id: projectId } = await createProject(db, editor, {
    topic: 'Warm Homes',
    languages,
    usesDemoModel: false,
    unattended: true,
  });
  await db.projectSettings.update({ where: { projectId }, data: { baseUrl: BASE } });
  const queue = await startReleasing(runtime, searches);
  const folder = liveFolder(runtime.settings, projectId);

  async function settle() {
    const due = () => db.$queryRaw`
      SELECT stage, error_message FROM generation_jobs WHERE status IN ('pending', 'running') AND order_key IS NOT NULL`;
    await expect.poll(due, { interval: 10 }).toEqual([]);
    expect(
      await db.job.findMany({ where: { status: 'blocked', resolvedAt: null }, select: { errorMessage: true } }),
    ).toEqual([]);
  }
  /** Runs an operation on this project, and waits for its release. */
  async function act<Input, Result>(
    operation: (unit: Unit, input: Input) => Promise<Result>,
    input: NoInfer<Omit<Input, 'projectId'>>,
  ) {
    const result = await transact(db, editor, (unit) => operation(unit, { projectId, ...input } as Input));
    await settle();
    return result;
  }
  const approve = (...pages: (Partial<SeededPage> & { masterId: number })[]) =>
    act(
      (unit) =>
        approveTexts(
          unit,
          projectId,
          pages.map((page) => ({
            language: 'en',
            title: `Article ${page.masterId}`,
            body: 'A text that is long enough.',
            ...page,
          })),
        ),
      {},
    );
  return {
    runtime,
    db,
    projectId,
    queue,
    folder,
    settle,
    act,
    approve,
    articles: (count: number, categoryId: number | null = null) =>
      addArticles(db, projectId, Array<number | null>(count).fill(categoryId)),
    read: (path: string) => readFileSync(join(folder, path.endsWith('/') ? `${path}index.html` : path), 'utf8'),
    has: (path: string) => existsSync(join(folder, path)),
    liveRun: () =>
      db.publicationRun.findFirstOrThrow({ where: { projectId, status: 'published' }, orderBy: { id: 'desc' } }),
  };
}

export type TestSite = Awaited<ReturnType<typeof testSite>>;

export function jsonLdOf(html: string) {
  return Array.from(html.matchAll(/<script type="application\/ld\+json">(.*?)<\/script>/g), ([, json]) =>
    JSON.parse(json!),
  );
}
