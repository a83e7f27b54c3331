import pg from 'pg';
import { loadConfig } from '@worker/site/draft/load-config';
import { createProject } from '@/server/projects/create-project';
import type { Runtime } from '@/server/runtime';
import { HISTORY } from './fill/history';
import { plan } from './fill/plan';
import { SITE } from './fill/site';
import { sampleTexts, TEXTS } from './fill/texts';
import { EDITOR } from './support';

export interface Filling {
  /** A multiple of 100. Each has 24 pages and 100 finished jobs. */
  articles?: number;
  /** Otherwise only the pages in review and their sources have 1,200 words, which spares gigabytes that no list reads. */
  allTextsAreFull?: boolean;
}

/**
 * Makes project 1 in an empty database, as it stands after four weeks' work, and returns its id. Of its articles, in order
 * of id, 80% are live, 10% wait for their wave, 6% have their translations in review and 4% are being transcreated. A page's
 * id is `(article - 1) * 24 + publication_order + 1`. All pages share a few texts, and no file of the site is written.
 */
export async function fillProject(
  { db, databaseUrl, settings }: Runtime,
  { articles = 10_000, allTextsAreFull = false }: Filling = {},
): Promise<number> {
  const { id: projectId } = await createProject(db, EDITOR, { topic: 'Home heating', usesDemoModel: true });
  if (projectId !== 1) throw new Error('Fill an empty database.');
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    await client.query(`SET synchronous_commit = off; SET jit = off; SET work_mem = '256MB'`);
    await client.query(
      `CREATE TEMP TABLE sample AS SELECT * FROM jsonb_to_recordset($1)
        AS sample(is_source boolean, is_full boolean, document jsonb, sha256 text)`,
      [JSON.stringify(sampleTexts())],
    );
    await client.query('CREATE TEMP TABLE site AS SELECT $1::jsonb AS config', [
      await loadConfig(db, settings, projectId),
    ]);
    for (const statement of [...plan(articles, allTextsAreFull), ...TEXTS, ...SITE, ...HISTORY, 'VACUUM ANALYZE'])
      await client.query(statement);
  } finally {
    await client.end();
  }
  return projectId;
}
