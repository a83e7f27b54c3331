import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { POLICY } from '@/domain/actor';
import { documentOf } from '@/server/content/stored-document';
import { transact, type Unit } from '@/server/database/unit-of-work';
import { importFolder } from '@/server/import/import-folder';
import { readContentFolder } from '@/server/import/read-content-folder';
import { createProject } from '@/server/projects/create-project';
import { projectProgress } from '@/server/work/project-progress';
import { startDemoModel } from '@worker/demo-model/server';
import { startWorker } from '@worker/main';
import { editor, testFolder, testRuntime } from './runtime';

export function writeFiles(files: Record<string, string | Uint8Array>, folder = testFolder()) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The settings for the demo model's server as an ordinary, paid model. */
export async function ordinaryModel(options: Parameters<typeof startDemoModel>[0] = {}) {
  const model = await startDemoModel(options);
  onTestFinished(() => model.close());
  return { FORGE_MODEL: 'openai-compatible:writer', FORGE_MODEL_URL: model.url };
}

/** A project with a worker running. `settle` waits until the worker has nothing left to do. */
export async function workingProject({
  languages = ['en', 'de', 'fr'],
  unattended = false,
  usesDemoModel = false,
  delayMs = 0,
  modelUrl = '',
} = {}) {
  const runtime = await testRuntime({
    ...(await ordinaryModel({ delayMs })),
    ...(modelUrl && { FORGE_MODEL_URL: modelUrl }),
  });
  const { db } = runtime;
  const { id: projectId } = await createProject(db, editor, {
    topic: 'Home heating',
    languages,
    usesDemoModel,
    unattended,
  });
  const worker = await startWorker(runtime);
  onTestFinished(() => worker.stop());

  const settle = () => expect.poll(async () => (await projectProgress(db, projectId)).activeJobs).toBe(0);
  async function act<Result>(operation: (unit: Unit) => Promise<Result>, actor = editor) {
    const result = await transact(db, actor, operation);
    await settle();
    return result;
  }
  async function read(files: Record<string, string>) {
    const folder = readContentFolder(writeFiles(files), { sourceLanguage: languages[0]!, languages });
    const report = await transact(db, POLICY, (unit) => importFolder(unit, projectId, folder));
    await settle();
    return report;
  }
  async function page(language: string, importKey?: string) {
    const row = await db.page.findFirstOrThrow({
      where: { language, article: { importKey } },
      include: { head: true, approved: true, reviewItems: { orderBy: { id: 'desc' }, take: 1 } },
      orderBy: { id: 'asc' },
    });
    const document = documentOf(row.head!);
    return {
      ...row,
      document,
      texts: document.blocks.map(({ text }) => text),
      liveTexts: row.approved && documentOf(row.approved).blocks.map(({ text }) => text),
      review: row.reviewItems[0]!,
      open: { projectId, pageId: row.id, revisionId: row.headRevisionId! },
      decision: { projectId, revisionIds: [row.headRevisionId!] },
    };
  }
  return { runtime, db, projectId, settle, act, read, page };
}
