import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { POLICY } from '@/domain/actor';
import { connectionSettings, type Layout } from '@/domain/sync/connections';
import { transact } from '@/server/database/unit-of-work';
import { createProject } from '@/server/projects/create-project';
import type { Runtime } from '@/server/runtime';
import { addConnection } from '@/server/sync/add-connection';
import { chooseLayout, renewWebhookSecret } from '@/server/sync/change-connection';
import { projectProgress } from '@/server/work/project-progress';
import { markdownFile, paragraph } from '@tests/content/article';
import { launchForge } from '@tests/support/launch-forge';
import { makeRepository, pushRequest } from '@tests/sync/repository';
import { startDemoModel } from '@worker/demo-model/server';
import { percentile, seconds, withBenchRuntime } from './support';

const ARTICLES = Number(process.env.BENCH_ARTICLES ?? 200);
const KEYS = ARTICLES * 25;
const PUSHES = 5;

interface Workload {
  name: string;
  languages: string[];
  layout: Layout;
  files: Record<string, string>;
  change(push: number): [path: string, from: string, to: string];
}

/** Fifty nested keys a screen. The words are the same in every language. */
function stringFile(language: string): string {
  const text = (at: number): string =>
    at % 20 === 0
      ? `{n, plural, one {# item of kind ${at}} other {# items of kind ${at}}} (${language})`
      : `Setting ${at} applies to {{name}} and the team (${language})`;
  const screens = Array.from({ length: KEYS / 50 }, (_, screen) => [
    `screen${screen}`,
    Object.fromEntries(Array.from({ length: 50 }, (__, key) => [`key${key}`, text(screen * 50 + key)])),
  ]);
  return JSON.stringify(Object.fromEntries(screens), null, 2);
}

function keys(): Workload {
  const languages = ['en', 'de', 'fr', 'es'];
  return {
    name: 'keys',
    languages,
    layout: { contentFolder: null, stringFiles: ['locales/{lang}.json'] },
    files: Object.fromEntries(languages.map((code) => [`locales/${code}.json`, stringFile(code)])),
    change: (push) => ['locales/en.json', `Setting ${push * 601} applies`, `Option ${push * 601} belongs`],
  };
}

function articles(): Workload {
  const text = (article: number): string[] => Array.from({ length: 33 }, (_, at) => paragraph(article + at));
  return {
    name: 'articles',
    languages: ['en'],
    layout: { contentFolder: 'content', stringFiles: [] },
    files: Object.fromEntries(
      Array.from({ length: ARTICLES }, (_, at) => [`content/${at}.md`, markdownFile(text(at), `Room ${at}`)]),
    ),
    change: (push) => [`content/${push}.md`, paragraph(push), `${paragraph(push)} It is so.`],
  };
}

async function until(isDone: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + 600_000;
  while (!(await isDone())) {
    if (Date.now() > deadline) throw new Error('Forge did not finish in ten minutes.');
    await sleep(20);
  }
}

async function measure(runtime: Runtime, url: string, workload: Workload): Promise<Record<string, number>> {
  const { db } = runtime;
  const { name, languages, layout } = workload;
  const folder = join(runtime.settings.home, name);
  mkdirSync(folder);
  const repository = makeRepository(folder, workload.files);
  const project = { topic: name, languages, usesDemoModel: false, unattended: true };
  const { id: projectId } = await createProject(db, POLICY, project);
  await db.siteSettings.update({ where: { projectId }, data: { releasesByHand: true } });
  const settings = connectionSettings.parse({ kind: 'git', address: repository.address, writes: 'commit' });
  const connectionId = await transact(db, POLICY, (unit) => addConnection(unit, runtime, { projectId, settings }));
  const key = { projectId, connectionId };
  const secret = await transact(db, POLICY, (unit) => renewWebhookSecret(unit, runtime, key));
  const webhook = `${url}/api/webhooks/${(await db.connection.findFirstOrThrow({ where: { projectId } })).key}`;
  const idle = (): Promise<void> => until(async () => (await projectProgress(db, projectId)).activeJobs === 0);
  const synced = (stage: string): Promise<void> =>
    until(async () => {
      const open = await db.syncMessage.findFirst({ where: { stage, finishedAt: null } });
      if (open?.failure) throw new Error(open.failure);
      return !open;
    });
  await idle();

  const firstImport = await seconds(async () => {
    await transact(db, POLICY, (unit) => chooseLayout(unit, { ...key, layout }));
    await synced('sync_start');
  });
  const answers: number[] = [];
  const syncs: number[] = [];
  for (let push = 1; push <= PUSHES; push++) {
    await idle();
    repository.replace(...workload.change(push));
    const request = pushRequest(webhook, secret, repository.head());
    answers.push(await seconds(() => fetch(request)));
    syncs.push(answers.at(-1)! + (await seconds(() => synced('repo_push_sync'))));
  }
  if ((await db.event.count({ where: { projectId, type: 'sync.blocks_updated' } })) !== PUSHES)
    throw new Error('A push was not merged.');
  await idle();
  return {
    [`sync_${name}_first_import_s`]: firstImport,
    [`sync_${name}_webhook_answer_ms`]: percentile(answers, 0.5) * 1000,
    [`sync_${name}_push_median_s`]: percentile(syncs, 0.5),
    [`sync_${name}_push_slowest_s`]: Math.max(...syncs),
  };
}

/** From a signed webhook, posted to a real `forge start`, until the one change is merged. The Git remote is on disk. */
export default async function benchmark(): Promise<Record<string, number>> {
  const model = await startDemoModel();
  const variables = { FORGE_MODEL: 'openai-compatible:writer', FORGE_MODEL_URL: model.url };
  try {
    return await withBenchRuntime(variables, async (runtime) => {
      const PORT = String(await getPort());
      const { child, output, finished } = launchForge(['start'], {
        ...variables,
        PORT,
        FORGE_HOME: runtime.settings.home,
      });
      try {
        await until(() => {
          if (child.exitCode !== null) throw new Error(output.stderr);
          return output.stdout.includes('Forge is running');
        });
        const url = `http://127.0.0.1:${PORT}`;
        return { ...(await measure(runtime, url, keys())), ...(await measure(runtime, url, articles())) };
      } finally {
        child.kill();
        await finished;
      }
    });
  } finally {
    await model.close();
  }
}
