import { UserError } from '@/domain/errors';
import { languageName } from '@/domain/languages';
import type { Unit } from '@/server/database/unit-of-work';
import { lockPlan } from '@/server/planning/lock-plan';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';
import { catchUp } from '@/server/work/catch-up';
import { describeLanguages } from './create-project';

/**
 * Sets a project's languages, in publication order. New ones are transcreated. One that is left out leaves the site,
 * but its pages are kept and return with it. Returns the codes that were left out.
 */
export async function setLanguages(
  unit: Unit,
  { projectId, codes }: { projectId: number; codes: string[] },
): Promise<string[]> {
  const { tx } = unit;
  await lockPlan(tx, projectId);
  const wanted = describeLanguages(codes);
  const current = await tx.projectLanguage.findMany({ where: { projectId }, orderBy: { publicationOrder: 'asc' } });
  const source = current.find((language) => language.isSource)!.code;
  if (!wanted.some(({ code }) => code === source)) {
    throw new UserError(
      `${languageName(source)} (${source}) is this project’s source language; keep it in the list, or make another project.`,
    );
  }
  if (wanted.map(({ code }) => code).join() === current.map(({ code }) => code).join()) return [];

  const removed = current.map(({ code }) => code).filter((code) => !wanted.some((language) => language.code === code));
  await tx.projectLanguage.deleteMany({ where: { projectId, code: { in: removed } } });
  for (const [publicationOrder, language] of wanted.entries()) {
    const rival = current.find(
      (other) => other.hreflang === language.hreflang && other.code !== language.code && !removed.includes(other.code),
    );
    if (rival && !current.some(({ code }) => code === language.code)) {
      throw new UserError(
        `${rival.code} uses the hreflang code ${rival.hreflang} already; change that first.`,
        'conflict',
      );
    }
    await tx.projectLanguage.upsert({
      where: { projectId_code: { projectId, code: language.code } },
      create: { ...language, projectId, isSource: false, publicationOrder },
      update: { publicationOrder },
    });
  }
  await catchUp(unit, projectId);
  await markSiteForRelease(unit, projectId);
  unit.record({ type: 'project.changed', projectId, data: { setting: 'languages' } });
  return removed;
}
