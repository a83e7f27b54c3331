import { chunks } from '@/domain/collections';
import { mayRegenerate } from '@/domain/content/redo';
import { mask } from '@/domain/document/mask';
import type { GlossaryTerm } from '@/domain/glossary/term';
import { termsIn } from '@/domain/glossary/terms-in';
import type { PageKey } from '@/server/content/content-jobs';
import { loadRevisions } from '@/server/content/load-revisions';
import { queueRegenerations, type Regeneration } from '@/server/content/request-regeneration';
import { Prisma, type Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { loadGlossary } from '@/server/glossary/load-glossary';
import { mayHold } from './may-hold';

export interface TermScope {
  projectId: number;
  term: string;
  /** None is all. */
  languages: string[];
}

/** A person's rendering of a block that holds the term. Without `text`, a translation whose blocks match no source's. */
export interface PersonsText {
  pageId: number;
  language: string;
  title: string;
  text?: string;
}

const PAGES_AT_ONCE = 500;
const PEOPLE_LISTED = 200;

/** The ids of the blocks that hold the term, by article, in approved source texts. */
async function findHolders(db: Tx, { projectId, term }: TermScope): Promise<Map<number, Set<string>>> {
  const glossary = await loadGlossary(db, projectId);
  // A term that has left the glossary can be redone too.
  const entries: GlossaryTerm[] = [
    glossary.find((entry) => entry.term === term) ?? { term, translations: {}, doNotTranslate: false, note: '' },
  ];
  const sources = await db.$queryRaw<{ masterId: number; id: number }[]>`
    SELECT page.master_id AS "masterId", revision.id FROM pages page
    JOIN LATERAL (SELECT id FROM generated_contents revision
      WHERE id = page.approved_revision_id AND ${mayHold(term.replace(/y\b/gi, ''))} LIMIT 1) revision ON true
    WHERE page.project_id = ${projectId} AND page.is_source`;
  const holders = new Map<number, Set<string>>();
  for (const some of chunks(sources, PAGES_AT_ONCE)) {
    const revisions = await loadRevisions(
      db,
      some.map(({ id }) => id),
    );
    for (const { masterId, id } of some) {
      const blocks = revisions(id)!.document.blocks.filter((block) => termsIn(entries, mask(block).text).length > 0);
      if (blocks.length > 0) holders.set(masterId, new Set(blocks.map((block) => block.id)));
    }
  }
  return holders;
}

async function planRedo(db: Tx, scope: TermScope): Promise<{ regenerations: Regeneration[]; people: PersonsText[] }> {
  const holders = await findHolders(db, scope);
  const pages = await db.$queryRaw<(PageKey & { revisionId: number })[]>`
    SELECT page.id, page.project_id AS "projectId", master_id AS "masterId", page.language, false AS "isSource",
      head_revision_id AS "revisionId"
    FROM pages page
    JOIN project_languages language ON language.project_id = page.project_id AND language.code = page.language
    WHERE master_id = ANY(${[...holders.keys()]}::integer[]) AND NOT page.is_source AND status <> 'skipped'
      AND head_revision_id IS NOT NULL
      ${scope.languages.length > 0 ? Prisma.sql`AND page.language = ANY(${scope.languages}::text[])` : Prisma.empty}
    ORDER BY master_id, language.publication_order`;
  const instruction = `The glossary has changed for "${scope.term}". Follow it, and leave the other wording as it is.`;
  const regenerations: Regeneration[] = [];
  const people: PersonsText[] = [];
  for (const some of chunks(pages, PAGES_AT_ONCE)) {
    const revisions = await loadRevisions(
      db,
      some.map(({ revisionId }) => revisionId),
    );
    for (const { revisionId, ...page } of some) {
      const { blocks, unaligned } = revisions(revisionId)!.document;
      const about = { pageId: page.id, language: page.language, title: blocks[0]!.text };
      const holding = unaligned ? [] : blocks.filter(({ id }) => holders.get(page.masterId)!.has(id));
      if (unaligned) people.push(about);
      for (const { by, text } of holding) if (by === 'person') people.push({ ...about, text });
      const blockIds = holding.filter((block) => block.by !== 'person' && mayRegenerate(block)).map(({ id }) => id);
      if (blockIds.length > 0) regenerations.push({ page, revisionId, blockIds, instruction });
    }
  }
  return { regenerations, people };
}

export interface TermUse {
  pages: number;
  blocks: number;
  people: PersonsText[];
  /** `people` holds the first of these. */
  peopleCount: number;
}

/** What `redoTerm` would send to the model, and what it would leave to people. */
export async function findTermUse(db: Tx, scope: TermScope): Promise<TermUse> {
  const { regenerations, people } = await planRedo(db, scope);
  return {
    pages: regenerations.length,
    blocks: regenerations.reduce((sum, { blockIds }) => sum + blockIds.length, 0),
    people: people.slice(0, PEOPLE_LISTED),
    peopleCount: people.length,
  };
}

/** Has the model write again its own translations of the blocks whose source holds a term. */
export async function redoTerm(unit: Unit, scope: TermScope): Promise<void> {
  const { regenerations } = await planRedo(unit.tx, scope);
  for (const some of chunks(regenerations, PAGES_AT_ONCE)) await queueRegenerations(unit, some);
}
