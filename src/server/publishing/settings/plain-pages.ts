import { z } from 'zod';
import { splitBlocks } from '@/domain/document/split-blocks';
import { UserError } from '@/domain/errors';
import { slugify } from '@/domain/slugs';
import type { Unit } from '@/server/database/unit-of-work';
import { lineOfText } from '@/server/line-of-text';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';
import { requireLanguage } from '@/server/publishing/require-language';

export const plainPageSchema = z.object({
  /** Left out for a new page. */
  name: z.string().max(200).optional(),
  language: z.string(),
  title: lineOfText('title', 100),
  body: z.string().max(100_000, 'A plain page takes 100,000 characters; shorten the text.'),
});

async function changed(unit: Unit, projectId: number): Promise<void> {
  await markSiteForRelease(unit, projectId);
  unit.record({ type: 'site.changed', projectId, data: { setting: 'plain pages' } });
}

/** Saves a page such as About in one language. Its address comes from its first title, and stays. */
export async function savePlainPage(
  unit: Unit,
  input: { projectId: number } & z.infer<typeof plainPageSchema>,
): Promise<void> {
  const { projectId, language, title, body } = input;
  await requireLanguage(unit.tx, projectId, language);
  // Refuses here what the release could not render.
  splitBlocks(body);
  const slug = slugify(title, language);
  const name = input.name ?? slug;
  const others = await unit.tx.plainPage.findMany({
    where: { projectId, language },
    select: { name: true, slug: true },
  });
  const isEdit = input.name !== undefined && others.some((page) => page.name === name);
  if (!isEdit && others.some((page) => page.name === name || page.slug === slug)) {
    throw new UserError(`A page already has the address ${slug}; edit that one, or choose another title.`, 'conflict');
  }
  await unit.tx.plainPage.upsert({
    where: { projectId_name_language: { projectId, name, language } },
    create: { projectId, name, language, slug, title, body },
    update: { title, body },
  });
  await changed(unit, projectId);
}

export async function removePlainPage(
  unit: Unit,
  { projectId, name, language }: { projectId: number; name: string; language: string },
): Promise<void> {
  await unit.tx.plainPage.deleteMany({ where: { projectId, name, language } });
  await changed(unit, projectId);
}
