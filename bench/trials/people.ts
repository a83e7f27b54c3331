import { bodyOf } from '@/domain/document/document';
import { saveEdits } from '@/server/content/save-edits';
import { documentOf } from '@/server/content/stored-document';
import type { Db } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';
import { approveRevisions } from '@/server/review/decide-revisions';
import { EDITOR } from '../support';

/** An edit whose save was confirmed. `mark` is a word that only it holds. */
export interface Edit {
  pageId: number;
  revisionId: number;
  mark: string;
  /** Set before the approval is sent, since it may commit although its answer is lost. */
  mayBeApproved: boolean;
}

/** Edits one more approved page, and approves every other earlier edit. */
export async function editAndApprove(
  db: Db,
  projectId: number,
  edits: Edit[],
  random: (below: number) => number,
): Promise<void> {
  const where = {
    status: 'approved',
    id: { notIn: edits.map(({ pageId }) => pageId) },
    isSource: random(4) === 0,
  } as const;
  const page = await db.page.findFirst({
    where,
    skip: random(await db.page.count({ where })),
    orderBy: { id: 'asc' },
    include: { head: true },
  });
  if (!page) return;
  const block = bodyOf(documentOf(page.head!)).find(({ kind }) => kind === 'paragraph')!;
  const mark = `Zq${String(page.id).replace(/\d/g, (digit) => 'bcdfghjklm'[Number(digit)]!)}z`;
  const open = { projectId, pageId: page.id, revisionId: page.headRevisionId! };
  const { revisionId } = await transact(db, EDITOR, (unit) =>
    saveEdits(unit, { ...open, texts: { [block.id]: `${mark} ${block.text}` } }),
  );
  edits.push({ pageId: page.id, revisionId, mark, mayBeApproved: false });

  const earlier = edits.at(-3);
  if (!earlier || edits.length % 2 === 0) return;
  earlier.mayBeApproved = true;
  await transact(db, EDITOR, (unit) => approveRevisions(unit, { projectId, revisionIds: [earlier.revisionId] }));
}
