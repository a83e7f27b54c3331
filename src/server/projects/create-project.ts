import { z } from 'zod';
import type { Actor } from '@/domain/actor';
import { unique } from '@/domain/collections';
import { oneLine } from '@/domain/document/plain-text';
import { UserError } from '@/domain/errors';
import { DEFAULT_LANGUAGE_CODES, describeLanguage, type Language } from '@/domain/languages';
import { slugify } from '@/domain/slugs';
import type { Project } from '@/generated/prisma/client';
import type { Db } from '@/server/database/client';
import { transact, type Unit } from '@/server/database/unit-of-work';

const DEFAULT_DAILY_CAP = 200;

export const newProjectSchema = z.object({
  topic: z
    .string()
    .max(200, 'Keep the topic under 200 characters.')
    .transform(oneLine)
    .pipe(z.string().min(1, 'Name a topic.')),
  brief: z.string().trim().max(4000).optional(),
  /** The first is the source language. */
  languages: z.array(z.string()).min(1).max(200).optional(),
  usesDemoModel: z.boolean(),
  /** With false, a draft waits until accepted knowledge covers its topic. */
  writesWithoutSources: z.boolean().optional(),
});

export interface NewProject extends z.infer<typeof newProjectSchema> {
  slug?: string;
  contentFolder?: string;
  /** As `forge run` makes them: no daily cap, and what passes QA is approved by policy. */
  unattended?: boolean;
}

/** Languages in publication order. Two that search engines could not tell apart are refused. */
export function describeLanguages(codes: readonly string[]): Language[] {
  const languages = unique(codes.map((code) => describeLanguage(code).code)).map(describeLanguage);
  const clash = languages.find((one, at) => languages.findIndex(({ hreflang }) => hreflang === one.hreflang) < at);
  if (clash)
    throw new UserError(
      `${clash.code} shares the hreflang code ${clash.hreflang} with another language; keep one of them.`,
    );
  return languages;
}

/** Makes a project. It starts no model work. */
export function createProject(db: Db, actor: Actor, input: NewProject): Promise<Project> {
  return transact(db, actor, (unit) => addProject(unit, input));
}

export async function addProject(unit: Unit, input: NewProject): Promise<Project> {
  const languages = describeLanguages(input.languages ?? DEFAULT_LANGUAGE_CODES);
  const stem = input.slug ?? slugify(input.topic, languages[0]!.code);
  const taken = await unit.tx.project.findMany({ where: { slug: { startsWith: stem } }, select: { slug: true } });
  let slug = stem;
  for (let count = 2; taken.some((other) => other.slug === slug); count++) slug = `${stem}-${count}`;

  const project = await unit.tx.project.create({
    data: {
      slug,
      name: input.topic,
      topic: input.topic,
      settings: {
        create: {
          brief: input.brief,
          contentFolder: input.contentFolder,
          usesDemoModel: input.usesDemoModel,
          approvesByPolicy: input.unattended,
          dailyCap: input.unattended ? null : DEFAULT_DAILY_CAP,
        },
      },
      languages: {
        createMany: {
          data: languages.map((language, at) => ({ ...language, isSource: at === 0, publicationOrder: at })),
        },
      },
    },
  });
  const writesWithoutSources = input.unattended || (input.writesWithoutSources ?? true);
  await unit.tx.knowledgeSettings.create({ data: { projectId: project.id, writesWithoutSources } });
  unit.record({ type: 'project.created', projectId: project.id, data: { name: project.name } });
  return project;
}
