import { indexById } from '@/domain/collections';
import { titleOf } from '@/domain/document/document';
import { UserError } from '@/domain/errors';
import type { ReturnedPage } from '@/domain/files/xliff/read-xliff';
import { baseLanguage, canonicalLanguageCode } from '@/domain/languages';
import type { Page } from '@/generated/prisma/client';
import { type LoadedRevision, loadRevisions, type Revisions } from '@/server/content/load-revisions';
import { lockPages } from '@/server/content/lock-articles';
import type { Tx } from '@/server/database/client';
import { type Origin, readOrigin, writeOrigin } from './xliff-origin';

export interface MatchedPage {
  file: ReturnedPage;
  page: Page;
  origin: Origin;
  /** What the translator was given to translate. */
  source: LoadedRevision;
  head?: LoadedRevision;
  /** What the head renders. */
  headSource?: LoadedRevision;
  approvedSourceId: number;
}

/** Finds and locks the page that each <file> of an XLIFF file came from. */
export async function matchReturned(
  tx: Tx,
  projectId: number,
  fileName: string,
  returned: readonly ReturnedPage[],
): Promise<MatchedPage[]> {
  const named = returned.map(({ original }) => readOrigin(original));
  const revisions = await loadRevisions(
    tx,
    named.flatMap(({ translation, newerSource }) => [translation, newerSource]),
  );
  const pageIds = named.map(({ translation, pageId }) => revisions(translation)?.pageId ?? pageId ?? 0);
  const pages = indexById(await lockPages(tx, { projectId, id: { in: pageIds } }));
  const sourcePages = await tx.page.findMany({
    where: { isSource: true, masterId: { in: [...pages.values()].map(({ masterId }) => masterId) } },
  });
  const sourcePageOf = new Map(sourcePages.map((page) => [page.masterId, page]));
  const headIds = [...pages.values()].map(({ headRevisionId }) => headRevisionId);
  const newer = await loadRevisions(
    tx,
    headIds.filter((id) => !revisions(id)),
  );
  const known: Revisions = (id) => revisions(id) ?? newer(id);
  const sources = await loadRevisions(
    tx,
    [...named.map(({ translation }) => translation), ...headIds].map((id) => known(id)?.sourceRevisionId),
  );

  const seen = new Set<number>();
  return returned.map((file, at) => {
    const page = pages.get(pageIds[at]!);
    const sourcePage = sourcePageOf.get(page?.masterId ?? 0);
    const origin = { translation: revisions(named[at]!.translation), newerSource: revisions(named[at]!.newerSource) };
    const source = named[at]!.newerSource ? origin.newerSource : sources(origin.translation?.sourceRevisionId);
    const isOwn = page && !page.isSource && source && source.pageId === sourcePage?.id;
    if (!isOwn || !file.original.includes(writeOrigin(page.id, origin))) {
      throw new UserError(`${fileName} was not exported from this project; import it where it came from.`);
    }
    // Tools write de-DE for de.
    if (baseLanguage(canonicalLanguageCode(file.language ?? '') ?? page.language) !== baseLanguage(page.language)) {
      throw new UserError(
        `${fileName} is in ${file.language}, but was exported for ${page.language}; export a file for each language.`,
      );
    }
    if (seen.has(page.id)) throw new UserError(`${fileName} holds “${titleOf(source.document)}” twice; keep one.`);
    seen.add(page.id);
    const head = known(page.headRevisionId);
    const approvedSourceId = sourcePage.approvedRevisionId ?? 0;
    return { file, page, origin, source, head, headSource: sources(head?.sourceRevisionId), approvedSourceId };
  });
}
