import { expect, test } from 'vitest';
import { findProject } from '@cli/run/find-project';
import { prepareRun } from '@cli/run/prepare-run';
import { parseRunFlags } from '@cli/run/run-options';
import { POLICY } from '@/domain/actor';
import { lockArticles } from '@/server/content/lock-articles';
import { transact } from '@/server/database/unit-of-work';
import { readContentFolder } from '@/server/import/read-content-folder';
import { createProject } from '@/server/projects/create-project';
import { FIVE, markdownFile } from '@tests/content/article';
import { writeFiles } from '@tests/support/project';
import { testRuntime } from '@tests/support/runtime';

test('a run that starts while a worker is saving does not deadlock with it', async () => {
  const runtime = await testRuntime();
  const { db } = runtime;
  const { slug } = await createProject(db, POLICY, { topic: 'Heating', languages: ['en'], usesDemoModel: true });
  async function prepare(second: string) {
    const from = writeFiles({ 'a.md': markdownFile([FIVE[0]!]), 'b.md': second });
    const options = parseRunFlags({ from, out: 'site', project: slug, demo: true });
    const project = (await findProject(db, options))!;
    const folder = readContentFolder(from, { sourceLanguage: 'en' });
    return transact(db, POLICY, (unit) => prepareRun(runtime, unit, project, options, folder));
  }
  await prepare(markdownFile([FIVE[1]!], 'B'));
  const ids = (await db.article.findMany({ orderBy: { id: 'asc' } })).map(({ id }) => id);

  const waiting = () =>
    db.$queryRaw`SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  const { run } = await transact(db, POLICY, async ({ tx }) => {
    await lockArticles(tx, ids.slice(0, 1));
    // Taking a draft down touches the second article before the first.
    const started = { run: prepare('---\ndraft: true\n---\nNot yet.') };
    await expect.poll(waiting).toHaveLength(1);
    await lockArticles(tx, ids);
    return started;
  });
  expect((await run).imported).toMatchObject({ articles: 1 });
});
