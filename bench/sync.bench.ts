import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { POLICY } from '@/domain/actor';
import { connectionSettings, type Layout } from '@/domain/sync/connections';
import { transact } from '@/server/database/unit-of-work';
import { createProject } from '@/server/projects/create-project';
import type { Runtime } from '@/server/runtime';
import { addConnection } from '@/server/sync/add-connection';
import { chooseLayout, renewWebhookSecret } from '@/server/sync/change-connection';
import { receiveWebhook } from '@/server/sync/receive-webhook';
import { projectProgress } from '@/server/work/project-progress';
import { scratchFolder } from '@tests/support/scratch';
import { makeRepository, pushRequest } from '@tests/sync/repository';
import { startDemoModel } from '@worker/demo-model/server';
import { startWorker } from '@worker/main';
import { percentile, seconds, withBenchRuntime } from './support';

const KEYS = 5000;
const PUSHES = 7;
const LANGUAGES = ['en', 'de', 'fr', 'es'];
const LAYOUT: Layout = { contentFolder: null, stringFiles: ['locales/{lang}.json'] };

/** Fifty nested keys a screen. The words are the same in every language, and are never sent to a model. */
function stringFile(language: string): string {
  const text = (at: number): string =>
    at % 20 === 0
      ? `{n, plural, one {# item of kind ${at}} other {# items of kind ${at}}} (${language})`
      : `Setting ${at} applies to {{name}} and the whole team (${language})`;
  const screens = Array.from({ length: KEYS / 50 }, (_, screen) => [
    `screen${screen}`,
    Object.fromEntries(Array.from({ length: 50 }, (__, key) => [`key${key}`, text(screen * 50 + key)])),
  ]);
  return JSON.stringify(Object.fromEntries(screens), null, 2);
}

async function until(isDone: () => Promise<boolean>): Promise<void> {
  while (!(await isDone())) await sleep(20);
}

async function measure(runtime: Runtime, folder: string): Promise<Record<string, number>> {
  const { db } = runtime;
  const repository = makeRepository(
    folder,
    Object.fromEntries(LANGUAGES.map((code) => [`locales/${code}.json`, stringFile(code)])),
  );
  const { id: projectId } = await createProject(db, POLICY, {
    topic: 'App',
    languages: LANGUAGES,
    usesDemoModel: false,
    unattended: true,
  });
  const settings = connectionSettings.parse({ kind: 'git', address: repository.address, writes: 'commit' });
  const key = {
    projectId,
    connectionId: await transact(db, POLICY, (unit) => addConnection(unit, runtime, { projectId, settings })),
  };
  const secret = await transact(db, POLICY, (unit) => renewWebhookSecret(unit, runtime, key));
  const connection = await db.connection.findFirstOrThrow();
  const idle = (): Promise<void> => until(async () => (await projectProgress(db, projectId)).activeJobs === 0);
  const synced = (stage: string): Promise<void> =>
    until(async () => (await db.syncMessage.count({ where: { stage, finishedAt: null } })) === 0);
  await idle();

  const firstImport = await seconds(async () => {
    await transact(db, POLICY, (unit) => chooseLayout(unit, { ...key, layout: LAYOUT }));
    await synced('sync_start');
  });
  const answers: number[] = [];
  const syncs: number[] = [];
  const cpu: number[] = [];
  for (let push = 1; push <= PUSHES; push++) {
    await idle();
    repository.replace('locales/en.json', `Setting ${push * 601} applies`, `Option ${push * 601} belongs`);
    const request = pushRequest('http://127.0.0.1/', secret, repository.head());
    const cpuBefore = process.cpuUsage();
    answers.push(await seconds(() => receiveWebhook(runtime, connection.key, request)));
    syncs.push(answers.at(-1)! + (await seconds(() => synced('repo_push_sync'))));
    const { user, system } = process.cpuUsage(cpuBefore);
    cpu.push((user + system) / 1e6);
  }
  if ((await db.event.count({ where: { type: 'sync.blocks_updated' } })) !== PUSHES)
    throw new Error('A push was not merged.');
  await idle();
  return {
    'sync: first import of 5,000 keys in 4 languages, s': firstImport,
    'sync: webhook answered, median, ms': percentile(answers, 0.5) * 1000,
    'sync: one of 5,000 keys pushed, median, s': percentile(syncs, 0.5),
    'sync: one of 5,000 keys pushed, slowest, s': Math.max(...syncs),
    'sync: one of 5,000 keys pushed, median CPU of Forge’s process, s': percentile(cpu, 0.5),
  };
}

/** From a signed webhook until the change is merged and its sync is done, with a real Git remote on disk. */
export default async function benchmark(): Promise<Record<string, number>> {
  const model = await startDemoModel();
  const folder = scratchFolder();
  try {
    return await withBenchRuntime(
      { FORGE_MODEL: 'openai-compatible:writer', FORGE_MODEL_URL: model.url },
      async (runtime) => {
        const worker = await startWorker(runtime);
        try {
          return await measure(runtime, folder);
        } finally {
          await worker.stop();
        }
      },
    );
  } finally {
    await model.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
