import { UserError } from '@/domain/errors';
import { describeLanguage, languageName } from '@/domain/languages';
import type { Unit } from '@/server/database/unit-of-work';
import {
  checkHreflangIsFree,
  type LanguageOfProject,
  lockLanguages,
  takeUpLanguages,
  showLanguagesOnSite,
} from './change-languages';
import type { LanguageSettings } from './language-settings';

const MOST_LANGUAGES = 200;

/** Adds a language with its market, and has every approved text transcreated for it. Pages that it had before return. */
export async function addLanguage(
  unit: Unit,
  input: LanguageOfProject & { settings: LanguageSettings },
): Promise<void> {
  const { projectId, settings } = input;
  const { code } = describeLanguage(input.code);
  const languages = await lockLanguages(unit, projectId);
  if (languages.some((language) => language.code === code)) {
    throw new UserError(`${languageName(code)} is in this project already; edit it instead.`, 'conflict');
  }
  if (languages.length >= MOST_LANGUAGES) {
    throw new UserError(`A project has at most ${MOST_LANGUAGES} languages; remove one first.`);
  }
  checkHreflangIsFree(languages, code, settings.hreflang);
  const publicationOrder = languages.at(-1)!.publicationOrder + 1;
  await unit.tx.projectLanguage.create({ data: { ...settings, projectId, code, isSource: false, publicationOrder } });
  await takeUpLanguages(unit, projectId);
  await showLanguagesOnSite(unit, projectId);
}
