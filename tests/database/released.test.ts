import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS_FOLDER } from '@cli/package-root';
import { sha256 } from '@/domain/hash';
import { loadCaller } from '@/server/accounts/load-caller';
import { restoreBackup } from '@/server/backup/restore-backup';
import { documentOf } from '@/server/content/stored-document';
import { migrate } from '@/server/database/migrate';
import { loadProviders } from '@/server/models/load-providers';
import { servePreview } from '@/server/publishing/serve-preview';
import { liveFolder } from '@/server/publishing/site-folder';
import type { Runtime } from '@/server/runtime';
import { projectProgress } from '@/server/work/project-progress';
import { appRouter } from '@/trpc/root';
import { postAuth } from '@tests/console/support';
import { testRuntime } from '@tests/support/runtime';
import { everyTable } from '@tests/support/tables';
import { startWorker } from '@worker/main';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const RELEASES = readdirSync(FIXTURES).flatMap((name) => /^(.+)\.backup$/.exec(name)?.[1] ?? []);
const projectId = 1;

async function signIn(runtime: Runtime, role: string) {
  const email = `${role}@example.org`;
  const response = await postAuth(runtime, 'sign-in/email', { email, password: 'a long test password' });
  if (!response.ok) throw new Error(`${role} is refused`);
  const { id } = await runtime.db.user.findFirstOrThrow({ where: { email } });
  return appRouter.createCaller({ runtime, ...(await loadCaller(runtime.db, id, {}))! });
}

test('released migrations never change, and new ones come after them', () => {
  const released = readFileSync(join(FIXTURES, 'released-migrations.sha256'), 'utf8').trim().split('\n');
  const present = readdirSync(MIGRATIONS_FOLDER)
    .toSorted()
    .map((name) => `${sha256(readFileSync(join(MIGRATIONS_FOLDER, name)))}  ${name}`);
  expect(present.slice(0, released.length)).toEqual(released);
});

test.each(RELEASES)('what %s stored opens whole, and work goes on where it stopped', async (release) => {
  const runtime = await testRuntime({
    FORGE_SECRET: 'the secret of the stored-data fixture',
    FORGE_RETENTION_DAYS: '0',
  });
  const { db, databaseUrl } = runtime;
  const file = join(FIXTURES, `${release}.backup`);
  await restoreBackup({ databaseUrl, file, migrationsFolder: MIGRATIONS_FOLDER, replace: true });
  const { forge_migrations: _, ...stored } = await everyTable(databaseUrl);
  await migrate(databaseUrl, MIGRATIONS_FOLDER);
  // A migration may add tables and columns. One that moves or rewrites stored values must account for them here.
  const migrated = await everyTable(databaseUrl);
  for (const [table, rows] of Object.entries(stored)) {
    expect({ [table]: migrated[table] }).toEqual({
      [table]: expect.arrayContaining(rows.map((row) => expect.objectContaining(row))),
    });
  }

  const [api, reviewer] = [await signIn(runtime, 'administrator'), await signIn(runtime, 'reviewer')];
  await expect(signIn(runtime, 'viewer')).rejects.toThrow('refused');
  await expect(reviewer.providers.list()).rejects.toThrow('Your role may not');
  expect((await loadProviders(runtime))[0]!.keys).toMatchObject([{ value: 'not-a-real-key-0123456789' }]);

  const shown: [Promise<unknown>, string][] = [
    [api.people.list(), 'invited@example.org'],
    [api.accounts.mine(), 'Reports'],
    [api.providers.prices(), 'own-server:writer'],
    [api.projects.list(), 'home-heating'],
    [api.plan.columns({ projectId }), 'Home heating planning'],
    [api.titles.batches({ projectId, categoryId: 13 }), 'Bleeding a radiator without a mess'],
    [api.articles.grid({ projectId }), 'Bleeding a radiator without a mess'],
    [api.articles.record({ projectId, pageId: 5 }), 'demo'],
    [reviewer.review.queue({ projectId }), 'conflict'],
    [reviewer.review.workspace({ projectId, pageId: 4 }), 'Bitte „Heizkörper“ prüfen.'],
    [api.review.history({ projectId, pageId: 4 }), 'Reviewer'],
    [api.glossary.list({ projectId }), 'αντλία θερμότητας'],
    [api.writing.versions({ projectId, stage: 'source_content' }), 'Write plainly'],
    [api.images.list({ projectId }), 'Ein grüner Ofen'],
    [api.images.services({ projectId }), 'unsplash'],
    [api.site.settings({ projectId }), 'Warm Homes'],
    [api.publishing.releases({ projectId }), '"number":9'],
    [api.sources.list({ projectId }), 'Valley News'],
    [api.library.search({ projectId }), 'Warm pipes in the valley'],
    [api.knowledge.assets({ projectId }), 'Radiators'],
    [api.jobs.queue({ projectId }), 'transcreation'],
  ];
  if (release !== '0.1.0') {
    const bees = { projectId: 2 };
    shown.push(
      [api.projects.list(), '"slug":"keeping-bees","isArchived":true'],
      [api.plan.columns(bees), '"mergedInto":"'],
      [api.articles.grid(bees), 'skipped'],
      [api.projects.activity(bees), 'merged'],
      [api.notifications.list(bees), 'Editors’ channel'],
      [api.sync.connections(bees), 'wordpress'],
      [api.jobs.list({ ...bees, view: 'waiting' }), 'article_titles'],
    );
  }
  if (release >= '0.3.0') {
    const { previewUrl } = await api.publishing.status({ projectId: 3 });
    const shards = servePreview(runtime, `${new URL(previewUrl).pathname}pagefind/en/shards.json`);
    shown.push(
      [shards.then((response) => response.json()), '["0"]'],
      [api.articles.grid({ projectId: 3 }), 'Feeding a sourdough starter'],
    );
  }
  await Promise.all(shown.map(async ([answer, text]) => expect(JSON.stringify(await answer)).toContain(text)));

  const worker = await startWorker(runtime);
  onTestFinished(() => worker.stop());
  const settle = (id = projectId) => expect.poll(async () => (await projectProgress(db, id)).activeJobs).toBe(0);
  const pageOf = (id: number) => db.page.findUniqueOrThrow({ where: { id }, include: { head: true } });
  await api.jobs.setPaused({ paused: false });
  const conflicted = await pageOf(4);
  expect(documentOf(conflicted.head!).blocks.filter(({ conflicts }) => conflicts)).toHaveLength(1);
  await reviewer.review.resolveAll({ projectId, revisionIds: [conflicted.headRevisionId!], keep: 'current' });
  await settle();
  const settled = await pageOf(4);
  if (settled.status !== 'approved') {
    await reviewer.review.approve({ projectId, revisionIds: [settled.headRevisionId!] });
    await settle();
  }

  expect(await db.job.count({ where: { status: 'blocked' } })).toBe(0);
  const statuses = await Promise.all([4, 8, 9, 10].map(async (id) => (await pageOf(id)).status));
  expect(statuses).toEqual(['approved', 'approved', 'approved', 'in_review']);
  const live = (path: string, id = projectId) => readFileSync(join(liveFolder(runtime.settings, id), path), 'utf8');
  expect(live('de/entwicklung-ueberblick-und-wissen-hphf/index.html')).toMatch(
    /stove-6b7fa434f92a[^]*Das hat ein Mensch geschrieben\.[^]*Auch dieser Satz bleibt\./,
  );
  expect(live('en/a-new-address/index.html')).toContain('Warm Homes');

  if (release < '0.3.0') return;
  await settle(3);
  expect(live('en/moved-while-paused/index.html', 3)).toContain('Take the lid off');
  expect(live('en/getting-a-crisp-crust/index.html', 3)).toContain('moved-while-paused/');
  expect(live('pagefind/en/shards.json', 3)).toBe('["0"]');
});
