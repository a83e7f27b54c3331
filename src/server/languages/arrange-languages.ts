import { found, UserError } from '@/domain/errors';
import type { Unit } from '@/server/database/unit-of-work';
import { type LanguageOfProject, lockLanguages, showLanguagesOnSite } from './change-languages';

/** Takes a language off the site. Its pages are kept, and return if it is added again. */
export async function removeLanguage(unit: Unit, { projectId, code }: LanguageOfProject): Promise<void> {
  const language = (await lockLanguages(unit, projectId)).find((one) => one.code === code);
  if (found(language, 'language').isSource) {
    throw new UserError('The source language cannot be removed; make another project to write in another language.');
  }
  await unit.tx.projectLanguage.delete({ where: { projectId_code: { projectId, code } } });
  await showLanguagesOnSite(unit, projectId);
}

/** Moves a language up (negative) or down in the publication order. */
export async function moveLanguage(unit: Unit, input: LanguageOfProject & { by: number }): Promise<void> {
  const { projectId, code, by } = input;
  const codes = (await lockLanguages(unit, projectId)).map((language) => language.code);
  const at = codes.indexOf(code);
  found(codes[at], 'language');
  const order = codes.toSpliced(at, 1).toSpliced(Math.max(0, at + by), 0, code);
  await unit.tx.$executeRaw`
    UPDATE project_languages SET publication_order = array_position(${order}::text[], code) - 1
    WHERE project_id = ${projectId}`;
  await showLanguagesOnSite(unit, projectId);
}
