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
  slug: string;
  topic: string;
  brief: string;
  usesDemoModel: boolean;
  autoApprovesL3: boolean;
  approvesByPolicy: boolean;
  sourceLanguage: string;
  /** In publication order. */
  languages: Pick<ProjectLanguage, 'code' | 'direction' | 'isSource'>[];
}

export function listed({ id, name, slug }: { id: number; name: string; slug: string }): ListedProject {
  return { id, name, path: `/p/${slug}` };
}

/** Newest first. */
export async function listProjects(db: Db): Promise<ListedProject[]> {
  return (await db.project.findMany({ orderBy: { id: 'desc' } })).map(listed);
}

export async function describeProject(db: Db, slug: string): Promise<DescribedProject> {
  const { settings, languages, ...project } = found(
    await db.project.findUnique({
      where: { slug },
      include: {
        settings: true,
        languages: { select: { code: true, direction: true, isSource: true }, orderBy: { publicationOrder: 'asc' } },
      },
    }),
    'address',
  );
  const { brief, usesDemoModel, autoApprovesL3, approvesByPolicy } = settings!;
  const sourceLanguage = languages.find(({ isSource }) => isSource)!.code;
  return {
    ...listed(project),
    slug,
    topic: project.topic,
    brief,
    usesDemoModel,
    autoApprovesL3,
    approvesByPolicy,
    sourceLanguage,
    languages,
  };
}
