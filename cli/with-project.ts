import { withRuntime } from '@cli/with-runtime';
import type { Actor } from '@/domain/actor';
import { UserError } from '@/domain/errors';
import type { Db } from '@/server/database/client';
import { transact, type Unit } from '@/server/database/unit-of-work';
import { readSettings } from '@/server/settings';

/** Runs `work` on the named project, or on the only one. */
export function withProject<Result>(
  slug: string | undefined,
  work: (db: Db, projectId: number) => Promise<Result>,
): Promise<Result> {
  return withRuntime(readSettings(), async ({ db }) => {
    const projects = await db.project.findMany({ orderBy: { slug: 'asc' } });
    if (projects.length === 0) throw new UserError('There is no project yet; make one in the console or by forge run.');
    const [project, other] = projects.filter((one) => slug === undefined || one.slug === slug);
    if (project && !other) return work(db, project.id);
    const cause = slug === undefined ? 'There are several projects' : `There is no project ${slug}`;
    throw new UserError(`${cause}; give --project one of ${projects.map((one) => one.slug).join(', ')}.`);
  });
}

/** The same in a transaction, for a project that is not archived. */
export function changeProject<Result>(
  slug: string | undefined,
  actor: Actor,
  work: (unit: Unit, projectId: number) => Promise<Result>,
): Promise<Result> {
  return withProject(slug, async (db, projectId) => {
    if (await db.archivedProject.count({ where: { projectId } })) {
      throw new UserError('This project is archived; restore it in the console first.');
    }
    return transact(db, actor, (unit) => work(unit, projectId));
  });
}
