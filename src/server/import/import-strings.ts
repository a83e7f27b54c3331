import { groupBy } from '@/domain/collections';
import { isUserError } from '@/domain/errors';
import type { Tally } from '@/domain/import/tally';
import { languageName } from '@/domain/languages';
import { parseStringFile } from '@/domain/strings/parse-string-file';
import type { StringFilePlace } from '@/domain/strings/patterns';
import type { Unit } from '@/server/database/unit-of-work';
import { insertArticles } from '@/server/planning/insert-articles';
import { lockPlan } from '@/server/planning/lock-plan';
import { importFiles } from './import-files';
import type { ContentFile, FileNote } from './read-content-folder';
import { readText } from './read-text';

export interface StringFiles {
  files: ContentFile[];
  faults: FileNote[];
}

/** Reads the string files for which `isWanted` holds. `places` are all that there are, so that twins are noticed. */
export function readStringFiles(
  root: string,
  places: readonly StringFilePlace[],
  isWanted: (place: StringFilePlace) => boolean,
): StringFiles {
  const result: StringFiles = { files: [], faults: [] };
  for (const [place, twin] of groupBy(places, ({ name, language }) => `${language} ${name}`).values()) {
    const { path, name, language } = place!;
    if (twin) {
      const message = `${path} and ${twin.path} are both in ${languageName(language)}; keep one of them.`;
      result.faults.push({ path, message });
    } else if (isWanted(place!)) {
      try {
        const text = readText(root, path);
        // A blank file is a failed export or a stub, not an order to archive every key.
        if (text.trim() === '') continue;
        const document = parseStringFile(text, path, name);
        result.files.push({ path, key: name, language, document, isDraft: false, isEmpty: false, hasTitle: true });
      } catch (error) {
        if (!isUserError(error)) throw error;
        result.faults.push({ path, message: error.message });
      }
    }
  }
  return result;
}

/** Merges string files into their pages. A source file that is new becomes an article with no page on the site. */
export async function importStrings(
  unit: Unit,
  { projectId, sourceLanguage }: { projectId: number; sourceLanguage: string },
  files: readonly ContentFile[],
  tally: Tally,
): Promise<void> {
  if (files.length === 0) return;
  const { tx } = unit;
  await lockPlan(tx, projectId);
  const known = await tx.stringFile.findMany({ where: { projectId } });
  const ids = new Map(known.map(({ name, masterId }) => [name, masterId]));
  const names = files.filter(({ key, language }) => language === sourceLanguage && !ids.has(key)).map(({ key }) => key);
  const created = await insertArticles(
    tx,
    projectId,
    names.map((title) => ({
      title,
      intentType: 'informational',
      targetWordCount: 0,
      subject: '',
      refusal: null,
      titleStatus: 'approved',
    })),
  );
  await tx.stringFile.createMany({ data: names.map((name, at) => ({ projectId, name, masterId: created[at]! })) });
  for (const [at, name] of names.entries()) ids.set(name, created[at]!);

  for (const isSource of [true, false]) {
    const some = files
      .filter(({ key, language }) => ids.has(key) && (language === sourceLanguage) === isSource)
      .map((file) => ({ file, masterId: ids.get(file.key)!, isSource }));
    if (some.length > 0) await importFiles(unit, projectId, some, async () => ({}), tally);
  }
}
