import { POLICY } from '@/domain/actor';
import { chunks } from '@/domain/collections';
import { DEFAULT_LANGUAGE_CODES } from '@/domain/languages';
import type { Db } from '@/server/database/client';
import { transact, type Unit } from '@/server/database/unit-of-work';
import { createProject } from '@/server/projects/create-project';
import { addArticles, addCategory, approveTexts } from '@tests/site/seed';
import { textOf } from './texts';

export interface SeededSite {
  projectId: number;
  ids: number[];
}

export function approveArticles(unit: Unit, site: SeededSite, ids: readonly number[], version = 0): Promise<unknown> {
  const texts = ids.flatMap((id) => DEFAULT_LANGUAGE_CODES.map((language) => textOf(id, language, site.ids, version)));
  return approveTexts(unit, site.projectId, texts);
}

/** Approved articles in every language, 40 to a category, with nothing released. */
export async function seedSite(db: Db, articles: number): Promise<SeededSite> {
  const { id: projectId } = await createProject(db, POLICY, { topic: 'Bench', usesDemoModel: false, unattended: true });
  await db.projectSettings.update({ where: { projectId }, data: { baseUrl: 'https://example.org/' } });
  // The search index is left out: its jobs wait behind this one.
  const availableAt = new Date('2100-01-01');
  await transact(db, POLICY, async (unit) =>
    unit.enqueue({ stage: 'search_index', payload: {}, projectId, availableAt, orderKey: `search:${projectId}` }),
  );
  const add = (name: string, parent?: { id: number; level: number }): ReturnType<typeof addCategory> =>
    addCategory(db, projectId, Object.fromEntries(DEFAULT_LANGUAGE_CODES.map((code) => [code, name])), parent);
  const ids: number[] = [];
  while (ids.length < articles) {
    const middle = await add(`Middle ${ids.length}`, await add(`Top ${ids.length}`));
    for (let leaf = 0; leaf < 5 && ids.length < articles; leaf++) {
      const { id } = await add(`Leaf ${ids.length}`, middle);
      ids.push(...(await addArticles(db, projectId, Array<number>(Math.min(40, articles - ids.length)).fill(id))));
    }
  }
  const site = { projectId, ids };
  for (const batch of chunks(ids, 20)) await transact(db, POLICY, (unit) => approveArticles(unit, site, batch));
  await db.$executeRaw`VACUUM ANALYZE pages, generated_contents, article_masters`;
  return site;
}

/** Forgets every release, in the database only, and marks every page again. No release is queued. */
export async function forgetReleases(db: Db): Promise<void> {
  await db.$executeRaw`DELETE FROM generation_jobs WHERE stage = 'publication'`;
  await db.$executeRaw`
    TRUNCATE publication_runs, publication_records, category_records, site_files, internal_links, release_marks`;
  await db.$executeRaw`INSERT INTO release_marks (project_id, kind, subject_id) SELECT project_id, 'page', id FROM pages`;
}
