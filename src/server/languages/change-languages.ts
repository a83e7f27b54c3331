// The steps that every change to a project's languages shares.
import { UserError } from '@/domain/errors';
import { languageName } from '@/domain/languages';
import type { ProjectLanguage } from '@/generated/prisma/client';
import { resumeStranded } from '@/server/content/resume-stranded';
import type { Unit } from '@/server/database/unit-of-work';
import { lockPlan } from '@/server/planning/lock-plan';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';
import { catchUp } from '@/server/work/catch-up';
import { listLanguages } from './list-languages';

export interface LanguageOfProject {
  projectId: number;
  code: string;
}

export async function lockLanguages({ tx }: Unit, projectId: number): Promise<ProjectLanguage[]> {
  await lockPlan(tx, projectId);
  return listLanguages(tx, projectId);
}

export function checkHreflangIsFree(languages: ProjectLanguage[], code: string, hreflang: string): void {
  const rival = languages.find((other) => other.hreflang === hreflang && other.code !== code);
  if (rival) {
    throw new UserError(
      `${languageName(rival.code)} uses the hreflang code ${hreflang} already; give this language another.`,
      'conflict',
    );
  }
}

/** Queues the work of languages that have come. One that returns may hold pages whose jobs were cancelled as it left. */
export async function takeUpLanguages(unit: Unit, projectId: number): Promise<void> {
  await resumeStranded(unit, projectId);
  await catchUp(unit, projectId);
}

export async function showLanguagesOnSite(unit: Unit, projectId: number): Promise<void> {
  await markSiteForRelease(unit, projectId);
  unit.record({ type: 'project.changed', projectId, data: { setting: 'languages' } });
}
