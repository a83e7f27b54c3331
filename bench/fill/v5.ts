import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sqlite from 'node-sqlite3-wasm';
import { paragraph } from '@tests/content/article';
import { articlePage } from '@tests/sources/mock-site';

/** Writes a v5 database whose pages are HTML files in English and German, and returns its path. */
export function writeV5(folder: string, pages: number): string {
  mkdirSync(folder);
  for (let page = 1; page <= pages; page++) {
    const text = Array.from({ length: 33 }, (_, at) => `${paragraph(page + at)} Room ${page}.`);
    for (const language of ['en', 'de']) {
      writeFileSync(join(folder, `${language}-${page}.html`), articlePage(`Room ${page} (${language})`, text));
    }
  }
  const file = join(folder, 'v5.sqlite');
  const database = new sqlite.Database(file);
  database.exec(`
    CREATE TABLE projects AS SELECT 1 AS id, 'Older site' AS name;
    CREATE TABLE project_languages AS SELECT 1 AS project_id, 'de' AS language;
    CREATE TABLE project_prompt_templates AS SELECT 1 AS id, 1 AS project_id, 'Translate.' AS template;
    CREATE TABLE scanned_pages AS WITH page(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM page LIMIT ${pages})
      SELECT id, 1 AS project_id, 'https://example.com/room-' || id AS url, NULL AS title, 'en-' || id || '.html' AS file_path
      FROM page;
    CREATE TABLE jobs AS SELECT id, project_id, url, 0 AS is_urgent FROM scanned_pages;
    CREATE TABLE translations AS SELECT id, id AS job_id, 'de' AS language, 'de-' || id || '.html' AS file_path FROM jobs;
    CREATE TABLE providers (id, name, type, base_url, model);
    CREATE TABLE provider_keys (provider_id, api_key);
    CREATE TABLE queue_control (paused);`);
  database.close();
  return file;
}
