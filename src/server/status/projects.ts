import { type Access, can, type Permission, PERMISSION_NAMES, visibleProjectIds } from '@/domain/access';
import { found } from '@/domain/errors';
import type { ProjectLanguage } from '@/generated/prisma/client';
import type { Db } from '@/server/database/client';

export interface ListedProject {
  id: number;
  name: string;
  /** Its address in the console. */
  path: string;
}

export interface DescribedProject extends ListedProject {
  isArchived: boolean;
  /** What the person who asks may do here. */
  permissions: Permission[];
  slug: string;
  topic: string;
  brief: string;
  usesDemoModel: boolean;
  autoApprovesL3: boolean;
  approvesByPolicy: boolean;
  timeZone: string;
  sourceLanguage: string;
  /** In publication order. */
  languages: Pick<ProjectLanguage, 'code' | 'direction' | 'isSource'>[];
}

export function listed({ id, name, slug }: { id: number; name: string; slug: string }): ListedProject {
  return { id, name, path: `/p/${slug}` };
}

/** The projects that a person may see: newest first, and archived ones last. */
export async function listProjects(
  db: Db,
  access: Access,
): Promise<(ListedProject & { slug: string; isArchived: boolean })[]> {
  const archived = new Set((await db.archivedProject.findMany()).map(({ projectId }) => projectId));
  const projects = await db.project.findMany({
    where: { id: { in: visibleProjectIds(access) } },
    orderBy: { id: 'desc' },
  });
  return projects
    .map((project) => ({ ...listed(project), slug: project.slug, isArchived: archived.has(project.id) }))
    .toSorted((one, other) => Number(one.isArchived) - Number(other.isArchived));
}

export async function describeProject(db: Db, access: Access, slug: string): Promise<DescribedProject> {
  const { settings, languages, ...project } = found(
    await db.project.findFirst({
      where: { slug, id: { in: visibleProjectIds(access) } },
      include: {
        settings: true,
        languages: { select: { code: true, direction: true, isSource: true }, orderBy: { publicationOrder: 'asc' } },
      },
    }),
    'address',
  );
  const { brief, usesDemoModel, autoApprovesL3, approvesByPolicy, timeZone } = settings!;
  const sourceLanguage = languages.find(({ isSource }) => isSource)!.code;
  return {
    ...listed(project),
    isArchived: (await db.archivedProject.count({ where: { projectId: project.id } })) > 0,
    permissions: PERMISSION_NAMES.filter((permission) => can(access, permission, project.id)),
    slug,
    topic: project.topic,
    brief,
    usesDemoModel,
    autoApprovesL3,
    approvesByPolicy,
    timeZone,
    sourceLanguage,
    languages,
  };
}
