import { chunks } from '@/domain/collections';
import { UserError } from '@/domain/errors';
import { MAX_FILE_MEGABYTES } from '@/domain/files/limits';
import { unitsOf } from '@/domain/files/xliff/units';
import type { XliffVersion } from '@/domain/files/xliff/versions';
import { writeXliff, type XliffPage } from '@/domain/files/xliff/write-xliff';
import { type LoadedRevision, loadRevisions } from '@/server/content/load-revisions';
import type { Tx } from '@/server/database/client';
import { loadGlossaryLanguages } from '@/server/glossary/load-glossary';

export interface XliffExport {
  /** As many files as it takes for each to stay small enough to come back. */
  parts: string[];
  pages: number;
  /** Pages that have no translation yet, or one whose structure differs from its source. */
  leftOut: number;
}

interface XliffRequest {
  projectId: number;
  language: string;
  version: XliffVersion;
  onlyUnapproved?: boolean;
}

const PAGES_AT_ONCE = 500;
/** Leaves room for letters of three bytes, and for what translation tools add. */
const CHARACTERS_PER_PART = (MAX_FILE_MEGABYTES * 1e6) / 5;

/** The hash keeps a file from another installation off a revision that happens to have the same number. */
export function originalOf({ id, contentSha256 }: LoadedRevision): string {
  return `forge-revision-${id}-${contentSha256.slice(0, 12)}`;
}

export async function exportXliff(tx: Tx, request: XliffRequest): Promise<XliffExport> {
  const { projectId, language, version, onlyUnapproved } = request;
  const { source, targets } = await loadGlossaryLanguages(tx, projectId);
  if (!targets.includes(language)) {
    throw new UserError(`The project is not translated into ${language}; choose one of ${targets.join(', ')}.`);
  }
  const pages = await tx.page.findMany({
    where: { projectId, language, status: { notIn: onlyUnapproved ? ['skipped', 'approved'] : ['skipped'] } },
    select: { headRevisionId: true, status: true, head: { select: { sourceRevisionId: true } } },
    orderBy: { masterId: 'asc' },
  });

  const parts: XliffPage[][] = [];
  let room = 0;
  for (const some of chunks(pages, PAGES_AT_ONCE)) {
    const ids = some.flatMap(({ headRevisionId, head }) => [headRevisionId, head?.sourceRevisionId]);
    const revisions = await loadRevisions(tx, ids);
    for (const { headRevisionId, status } of some) {
      const head = revisions(headRevisionId);
      const original = revisions(head?.sourceRevisionId);
      const units = head && original && !head.document.unaligned ? unitsOf(original.document, head.document) : [];
      if (units.length === 0) continue;
      const size = units.reduce((sum, { block }) => sum + 2 * block.text.length + 200, 0);
      if (size > room) {
        parts.push([]);
        room = CHARACTERS_PER_PART;
      }
      room -= size;
      parts.at(-1)!.push({ original: originalOf(head!), isApproved: status === 'approved', units });
    }
  }
  const count = parts.flat().length;
  if (count === 0) throw new UserError(`There is no translation into ${language} to export; choose other pages.`);
  return {
    parts: parts.map((part) => writeXliff(version, part, { source, target: language })),
    pages: count,
    leftOut: pages.length - count,
  };
}
