import { isDeepStrictEqual } from 'node:util';
import { nameOf } from '@/domain/actor';
import type { Signature } from '@/domain/content/edit';
import type { Document } from '@/domain/document/document';
import { found } from '@/domain/errors';
import { URGENT } from '@/domain/jobs';
import type { Page } from '@/generated/prisma/client';
import type { Unit } from '@/server/database/unit-of-work';
import { addRevisions, type RevisionReason } from './add-revisions';
import { type LoadedRevision, loadRevisions } from './load-revisions';
import { lockPages } from './lock-articles';

export interface RevisionOfPage {
  projectId: number;
  pageId: number;
  revisionId: number;
}

export interface PageChange {
  page: Page;
  head: LoadedRevision;
  /** The revision that the person named. */
  named: LoadedRevision;
  signature: Signature;
}

export function signatureOf(unit: Unit): Signature {
  return { by: nameOf(unit.actor), at: new Date().toISOString() };
}

/** Locks a page, and reads its head and one revision of its history. */
export async function openPage(unit: Unit, { projectId, pageId, revisionId }: RevisionOfPage): Promise<PageChange> {
  const page = found((await lockPages(unit.tx, { projectId, id: pageId }))[0], 'page');
  const revisions = await loadRevisions(unit.tx, [page.headRevisionId, revisionId]);
  const named = revisions(revisionId);
  return {
    page,
    head: found(revisions(page.headRevisionId), 'revision'),
    named: found(named?.pageId === pageId ? named : undefined, 'revision'),
    signature: signatureOf(unit),
  };
}

/** Stores a person's change as the page's new head, unless it changes nothing. Returns the head's id. */
export async function commitChange(
  unit: Unit,
  { page, head }: PageChange,
  document: Document,
  reason: RevisionReason,
  sourceRevisionId = head.sourceRevisionId,
): Promise<number> {
  if (isDeepStrictEqual(document, head.document)) return head.id;
  const author = { kind: 'person', name: nameOf(unit.actor) } as const;
  const added = await addRevisions(unit, [
    { pageId: page.id, document, sourceRevisionId, author, reason, priority: URGENT },
  ]);
  return added.get(page.id)!;
}
