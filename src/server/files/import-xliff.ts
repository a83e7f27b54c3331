import { indexById } from '@/domain/collections';
import { typedBlock } from '@/domain/content/edit';
import { type Block, type Document, titleOf } from '@/domain/document/document';
import { isUserError, UserError } from '@/domain/errors';
import type { ReturnedPage } from '@/domain/files/xliff/read-xliff';
import { returnedText, unitsOf } from '@/domain/files/xliff/units';
import { baseLanguage, canonicalLanguageCode } from '@/domain/languages';
import { signatureOf } from '@/server/content/change-page';
import { loadRevisions } from '@/server/content/load-revisions';
import { lockPages } from '@/server/content/lock-articles';
import { saveEdits } from '@/server/content/save-edits';
import type { Unit } from '@/server/database/unit-of-work';
import { originalOf } from './export-xliff';

export interface XliffImport {
  changed: number;
  unchanged: number;
  /** Of the changed pages, those in which someone had meanwhile changed the same block. */
  conflicts: number;
}

/** The changed texts, by block. */
function editsOf(unit: Unit, returned: ReturnedPage, source: Document, exported: Document): Record<string, string> {
  const units = indexById(unitsOf(source, exported));
  const texts = returned.units.flatMap(({ id, target }) => {
    try {
      const sent = units.get(id);
      if (!sent) throw new UserError('It was not exported, or is there twice; keep the units as they were.');
      units.delete(id);
      const text = returnedText(sent, target);
      return text === undefined ? [] : [[sent.block.id, typedBlock(sent.block, text, signatureOf(unit)).text] as const];
    } catch (error) {
      throw isUserError(error) ? new UserError(`Unit ${id} of “${titleOf(source)}”: ${error.message}`) : error;
    }
  });
  return Object.fromEntries(texts);
}

/** Leaves out what the page holds already, as its text or as a rival, so that a file read twice changes nothing. */
function newEdits(texts: Record<string, string>, head: Document): Record<string, string> {
  const blocks = indexById([...head.blocks, ...(head.orphans ?? [])]);
  const isHeld = (text: string, block?: Block): boolean =>
    block?.text === text || !!block?.conflicts?.some(({ proposal }) => proposal.text === text);
  return Object.fromEntries(Object.entries(texts).filter(([id, text]) => !isHeld(text, blocks.get(id))));
}

/** Merges a translator's changes with whatever has happened to each page since the export. */
export async function importXliff(
  unit: Unit,
  { projectId, fileName, returned }: { projectId: number; fileName: string; returned: ReturnedPage[] },
): Promise<XliffImport> {
  const { tx } = unit;
  const ids = returned.map(({ original }) => Number(/forge-revision-(\d{1,9})-/.exec(original)?.[1] ?? 0));
  const revisions = await loadRevisions(tx, ids);
  const exported = ids.flatMap((id) => revisions(id) ?? []);
  const pages = indexById(await lockPages(tx, { projectId, id: { in: exported.map(({ pageId }) => pageId) } }));
  const related = await loadRevisions(tx, [
    ...exported.map(({ sourceRevisionId }) => sourceRevisionId),
    ...[...pages.values()].map(({ headRevisionId }) => headRevisionId),
  ]);

  const result = { changed: 0, unchanged: 0, conflicts: 0 };
  for (const [at, file] of returned.entries()) {
    const base = revisions(ids[at]);
    const page = pages.get(base?.pageId ?? 0);
    const source = related(base?.sourceRevisionId);
    if (!base || !page || !source || !file.original.includes(originalOf(base))) {
      throw new UserError(`${fileName} was not exported from this project; import it where it came from.`);
    }
    // Tools write de-DE for de.
    if (baseLanguage(canonicalLanguageCode(file.language ?? '') ?? page.language) !== baseLanguage(page.language)) {
      throw new UserError(
        `${fileName} is in ${file.language}, but was exported for ${page.language}; export a file for each language.`,
      );
    }
    const texts = newEdits(editsOf(unit, file, source.document, base.document), related(page.headRevisionId)!.document);
    const saved =
      Object.keys(texts).length > 0 &&
      (await saveEdits(unit, { projectId, pageId: page.id, revisionId: base.id, texts }));
    const isChanged = saved && saved.revisionId !== page.headRevisionId;
    result[isChanged ? 'changed' : 'unchanged']++;
    if (isChanged && saved.hasConflict) result.conflicts++;
  }
  unit.record({
    type: 'xliff.imported',
    projectId,
    data: { fileName, pages: result.changed, conflicts: result.conflicts },
  });
  return result;
}
