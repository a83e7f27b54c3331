import { UserError } from '@/domain/errors';
import { describeLanguage, languageName } from '@/domain/languages';
import type { Unit } from '@/server/database/unit-of-work';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';
import { catchUp } from '@/server/work/catch-up';
import { checkHreflangIsFree, type LanguageOfProject, type LanguageSettings, lockLanguages } from './language-settings';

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
  await catchUp(unit, projectId);
  await markSiteForRelease(unit, projectId);
  unit.record({ type: 'project.changed', projectId, data: { setting: 'languages' } });
}
