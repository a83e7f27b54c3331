import { unique } from '@/domain/collections';
import { UserError } from '@/domain/errors';
import { describeLanguage, languageName } from '@/domain/languages';
import type { Unit } from '@/server/database/unit-of-work';
import { lockLanguages, takeUpLanguages, showLanguagesOnSite } from './change-languages';

/**
 * Sets a project's languages, in publication order. New ones are transcreated. One that is left out leaves the site,
 * but its pages are kept and return with it. Returns the codes that were left out.
 */
export async function setLanguages(
  unit: Unit,
  { projectId, codes }: { projectId: number; codes: string[] },
): Promise<string[]> {
  const { tx } = unit;
  const current = await lockLanguages(unit, projectId);
  // A language that is there already keeps its market and its hreflang code.
  const wanted = unique(codes.map((code) => describeLanguage(code).code)).map(
    (code) => current.find((language) => language.code === code) ?? describeLanguage(code),
  );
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
    const rival = wanted.find((other) => other.hreflang === language.hreflang && other !== language);
    if (rival) {
      throw new UserError(
        `${language.code} and ${rival.code} share the hreflang code ${rival.hreflang}; keep one of them, or give one another code in the console first.`,
        'conflict',
      );
    }
    await tx.projectLanguage.upsert({
      where: { projectId_code: { projectId, code: language.code } },
      create: { ...language, projectId, isSource: false, publicationOrder },
      update: { publicationOrder },
    });
  }
  await takeUpLanguages(unit, projectId);
  await showLanguagesOnSite(unit, projectId);
  return removed;
}
