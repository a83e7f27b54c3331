import { chunks } from '@/domain/collections';
import { derivesItsOwn } from '@/domain/content/propagate';
import { DESCRIPTION } from '@/domain/document/document';
import { UserError } from '@/domain/errors';
import { MAX_FILE_MEGABYTES } from '@/domain/files/limits';
import { withOpenBlocks } from '@/domain/files/xliff/open-blocks';
import { unitsOf } from '@/domain/files/xliff/units';
import type { XliffVersion } from '@/domain/files/xliff/versions';
import { writeXliff, type XliffPage } from '@/domain/files/xliff/write-xliff';
import { loadRevisions } from '@/server/content/load-revisions';
import type { Tx } from '@/server/database/client';
import { loadGlossaryLanguages } from '@/server/glossary/load-glossary';
import { IS_WITHDRAWN } from '@/server/publishing/release-sql';
import { writeOrigin } from './xliff-origin';

export interface XliffExport {
  /** As many files as it takes for each to stay small enough to come back. */
  parts: string[];
  pages: number;
  /** Pages whose source is not approved yet, or whose translation has another structure than it. */
  leftOut: number;
}

interface XliffRequest {
  projectId: number;
  language: string;
  version: XliffVersion;
  onlyUnapproved?: boolean;
}

interface ExportedPage {
  id: number;
  headId: number | null;
  renderedId: number | null;
  /** The approved source, if the page does not render it yet. */
  newerId: number | null;
  isApproved: boolean;
}

const PAGES_AT_ONCE = 500;
/** Leaves room for letters of three bytes, and for what translation tools add. */
const CHARACTERS_PER_PART = (MAX_FILE_MEGABYTES * 1e6) / 5;

export async function exportXliff(tx: Tx, request: XliffRequest): Promise<XliffExport> {
  const { projectId, language, version, onlyUnapproved } = request;
  const { source, targets } = await loadGlossaryLanguages(tx, projectId);
  if (!targets.includes(language)) {
    throw new UserError(`The project is not translated into ${language}; choose one of ${targets.join(', ')}.`);
  }
  const pages = await tx.$queryRaw<ExportedPage[]>`
    SELECT page.id, page.head_revision_id AS "headId", head.source_revision_id AS "renderedId",
      CASE WHEN source.approved_revision_id > coalesce(head.source_revision_id, 0) THEN source.approved_revision_id END
        AS "newerId",
      page.status = 'approved' AS "isApproved"
    FROM pages page
    JOIN pages source ON source.master_id = page.master_id AND source.is_source
    LEFT JOIN generated_contents head ON head.id = page.head_revision_id
    WHERE page.project_id = ${projectId} AND page.language = ${language} AND page.status <> 'skipped'
      AND NOT ${IS_WITHDRAWN}
    ORDER BY page.master_id`;
  const wanted = pages.filter(({ isApproved, newerId }) => !onlyUnapproved || !isApproved || newerId);

  const parts: XliffPage[][] = [];
  let room = 0;
  for (const some of chunks(wanted, PAGES_AT_ONCE)) {
    const ids = some.flatMap(({ headId, renderedId, newerId }) => [headId, newerId ?? renderedId]);
    const revisions = await loadRevisions(tx, ids);
    for (const { id, headId, renderedId, newerId, isApproved } of some) {
      const origin = { translation: revisions(headId), newerSource: revisions(newerId) };
      const original = revisions(newerId ?? renderedId)?.document;
      const translated = origin.translation?.document;
      if (!original || translated?.unaligned) continue;
      const derivesDescription = derivesItsOwn(translated?.blocks[1], original.blocks[1]!);
      const units = unitsOf(original, newerId ? withOpenBlocks(original, translated) : translated!).filter(
        ({ block }) => !(derivesDescription && block.id === DESCRIPTION),
      );
      if (units.length === 0) continue;
      const size = units.reduce((sum, unit) => sum + 2 * (unit.block.text || unit.source.join('')).length + 200, 0);
      if (size > room) {
        parts.push([]);
        room = CHARACTERS_PER_PART;
      }
      room -= size;
      parts.at(-1)!.push({ original: writeOrigin(id, origin), isApproved, units });
    }
  }
  const count = parts.flat().length;
  if (count === 0)
    throw new UserError(`There is no page to export for ${language}; approve a source text, or choose other pages.`);
  return {
    parts: parts.map((part) => writeXliff(version, part, { source, target: language })),
    pages: count,
    leftOut: wanted.length - count,
  };
}
