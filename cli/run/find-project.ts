import { UserError } from '@/domain/errors';
import type { Project, ProjectLanguage, ProjectSettings } from '@/generated/prisma/client';
import type { Db } from '@/server/database/client';
import type { RunOptions } from './run-options';

export type RunProject = Project & { settings: ProjectSettings | null; languages: ProjectLanguage[] };

/** The project that an earlier run made for this folder or topic, or the one that `--project` names. */
export async function findProject(db: Db, { slug, folder, name }: RunOptions): Promise<RunProject | null> {
  const madeFor = folder
    ? { settings: { contentFolder: folder } }
    : {
        topic: { equals: name.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' as const },
        settings: { contentFolder: null },
      };
  const include = { settings: true, languages: { orderBy: { publicationOrder: 'asc' } } } as const;
  const project = await db.project.findFirst({ where: slug ? { slug } : madeFor, include, orderBy: { id: 'asc' } });
  if (
    project &&
    !folder &&
    project.settings!.contentFolder === null &&
    project.topic.toLowerCase() !== name.toLowerCase()
  ) {
    throw new UserError(
      `The project ${project.slug} is about “${project.topic}”; give that as --topic, or choose another --project.`,
    );
  }
  if (project && (await db.archivedProject.count({ where: { projectId: project.id } }))) {
    throw new UserError(
      `The project ${project.slug} is archived; restore it in the console, or choose another --project.`,
    );
  }
  return project;
}

export async function holdsRealModelText(db: Db, projectId: number): Promise<boolean> {
  const revision = await db.revision.findFirst({
    where: { page: { projectId }, hasModelText: true, isDemo: false },
    select: { id: true },
  });
  return !!(revision ?? (await db.category.findFirst({ where: { projectId, isDemo: false } })));
}
