import { join } from 'node:path';
import sqlite from 'node-sqlite3-wasm';
import { expect, test } from 'vitest';
import { mappingSchema } from '@/domain/files/v5';
import { withV5Database } from '@/server/files/v5/open-v5';
import { planV5 } from '@/server/files/v5/plan-v5';
import { FIVE, GERMAN } from '@tests/content/article';
import { articlePage } from '@tests/sources/mock-site';
import { runForge, variablesOf } from '@tests/support/command';
import { writeFiles } from '@tests/support/project';
import { testRuntime } from '@tests/support/runtime';

/** A reconstruction: the tables' names are v5's, and most columns are guesses. */
const V5 = `
  PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
  CREATE TABLE projects (id, name, default_provider_2_id);
  INSERT INTO projects VALUES (7, 'Warm homes', 1);
  CREATE TABLE project_languages (project_id, language);
  INSERT INTO project_languages VALUES (7, 'DE'), (7, 'fr');
  CREATE TABLE scanned_pages (id, project_id, url, title, file_path);
  INSERT INTO scanned_pages VALUES (1, 7, 'https://example.com/guides/warm.html', 'Warm', 'en.html');
  CREATE TABLE jobs (id, project_id, url, is_urgent, status);
  INSERT INTO jobs VALUES (3, 7, 'http://www.example.com/guides/warm.html?utm_source=a', 1, 'pending');
  CREATE TABLE translations (id, job_id, language, file_path, sha256);
  INSERT INTO translations VALUES (1, 3, 'de', 'old.html', 'x'), (2, 3, 'de', 'de.html', 'x'), (3, 3, 'fr', 'gone.html', 'x');
  CREATE TABLE project_prompt_templates (id, project_id, template);
  INSERT INTO project_prompt_templates VALUES (1, 7, 'Translate {text}');
  CREATE TABLE providers (id, name, type, base_url, model, calls_today);
  INSERT INTO providers VALUES (1, 'Open AI', 'OpenAI', NULL, 'gpt', 99);
  CREATE TABLE provider_keys (provider_id, api_key);
  INSERT INTO provider_keys VALUES (1, 'sk-secret');
  CREATE TABLE queue_control (paused);
  INSERT INTO queue_control VALUES (1);`;

function v5Folder(more = '') {
  const folder = writeFiles({
    'en.html': articlePage('Keeping a house warm', FIVE.slice(0, 3)),
    'de.html': articlePage('Ein warmes Haus', GERMAN),
  });
  const database = new sqlite.Database(join(folder, 'v5.sqlite'));
  database.exec(V5 + more);
  database.close();
  return { folder, file: join(folder, 'v5.sqlite') };
}

function plan(more: string, mapping = {}) {
  const { folder, file } = v5Folder(more);
  return withV5Database(file, mappingSchema.parse(mapping), async ({ rows }) => planV5(rows, folder));
}

test('texts, providers and prompts are imported once, with no live job, and what is missing is reported', async () => {
  const runtime = await testRuntime();
  const { db } = runtime;
  const { file } = v5Folder();
  const forge = (...flags: string[]) => runForge(['import', 'v5', file, ...flags], variablesOf(runtime));
  expect((await forge('--dry-run')).stdout).toContain('Would import 1 project, 1 article, 1 translation');
  expect(await db.project.count()).toBe(0);

  const { stdout, code } = await forge('--json');
  expect(code).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({
    leftOut: [expect.stringContaining('gone.html')],
    thresholds: [{ percent: 100 }, { percent: 66.6 }, { percent: 100 }, { percent: 100 }, { percent: 100 }],
    toCheck: { length: 5 },
  });
  expect(await db.revision.findMany({ orderBy: { id: 'asc' } })).toMatchObject([
    { title: 'Keeping a house warm', hasModelText: false },
    { title: 'Ein warmes Haus', hasModelText: true, contentSha256: expect.stringMatching(/^\w{64}$/) },
  ]);
  expect(await db.job.findMany()).toMatchObject([{ stage: 'qa' }, { stage: 'qa' }]);
  expect(await db.pageChoice.findMany()).toMatchObject([{ slug: 'guides-warm' }]);
  expect(await db.providerHealth.findMany()).toMatchObject([{ circuitState: 'closed' }]);
  expect(await db.v5ArchiveRow.count()).toBe(6);
  expect((await db.apiKey.findFirstOrThrow()).sealed).not.toContain('sk-secret');

  expect((await forge()).stderr).toContain('warm-homes exists already');
  expect(await db.v5ArchiveRow.count()).toBe(6);
});

test('two spellings of one address block the import', async () => {
  const twin = `INSERT INTO scanned_pages VALUES (2, 7, 'https://www.example.com/guides/warm.html/', '', 'en.html')`;
  await expect(plan(twin)).rejects.toThrow('Address collisions (1)');
});

test('a database with other columns is read by a mapping', async () => {
  const renamed = 'ALTER TABLE projects RENAME name TO label';
  await expect(plan(renamed)).rejects.toThrow('The query for projects failed (no such column: name)');
  const { projects } = await plan(renamed, { projects: 'SELECT id, label AS name FROM projects' });
  expect(projects).toMatchObject([
    { name: 'Warm homes', languages: ['en', 'de', 'fr'], articles: [{ isUrgent: true }] },
  ]);
});

test.each(['NULL', `'localhost:11434'`])('a provider with the address %s blocks the import', async (address) => {
  const providers = `SELECT 1 AS id, 'Own' AS name, 'openai-compatible' AS kind, ${address} AS base_url, 'm' AS model`;
  await expect(plan('', { providers })).rejects.toThrow('The provider Own has no base_url');
});
