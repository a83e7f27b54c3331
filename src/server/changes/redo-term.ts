import { chunks } from '@/domain/collections';
import { mayRegenerate } from '@/domain/content/redo';
import type { Block } from '@/domain/document/document';
import { mask } from '@/domain/document/mask';
import { bareTerm, type GlossaryTerm, wordingOf } from '@/domain/glossary/term';
import { termsIn } from '@/domain/glossary/terms-in';
import { usesWording } from '@/domain/glossary/uses-wording';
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
  /** Also the blocks that have the glossary's wording already, as after a change to the term's note. */
  includesWorded?: boolean;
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

/** A term that has left the glossary can be redone too. */
async function findEntry(db: Tx, { projectId, term }: TermScope): Promise<GlossaryTerm> {
  const glossary = await loadGlossary(db, projectId);
  return glossary.find((entry) => entry.term === term) ?? bareTerm(term);
}

/** The words of the blocks that hold the term, by article and block id, in approved source texts. */
async function findHolders(db: Tx, projectId: number, entry: GlossaryTerm): Promise<Map<number, Map<string, string>>> {
  const entries = [entry];
  const sources = await db.$queryRaw<{ masterId: number; id: number }[]>`
    SELECT page.master_id AS "masterId", revision.id FROM pages page
    JOIN LATERAL (SELECT id FROM generated_contents revision
      WHERE id = page.approved_revision_id AND ${mayHold(entry.term.replace(/y\b/gi, ''))} LIMIT 1) revision ON true
    WHERE page.project_id = ${projectId} AND page.is_source`;
  const holders = new Map<number, Map<string, string>>();
  for (const some of chunks(sources, PAGES_AT_ONCE)) {
    const revisions = await loadRevisions(
      db,
      some.map(({ id }) => id),
    );
    for (const { masterId, id } of some) {
      const texts = revisions(id)!.document.blocks.map((block) => [block.id, mask(block).text] as const);
      const holding = texts.filter(([, text]) => termsIn(entries, text).length > 0);
      if (holding.length > 0) holders.set(masterId, new Map(holding));
    }
  }
  return holders;
}

interface RedoPlan {
  regenerations: Regeneration[];
  people: PersonsText[];
  worded: number;
}

async function planRedo(db: Tx, scope: TermScope): Promise<RedoPlan> {
  const entry = await findEntry(db, scope);
  const holders = await findHolders(db, scope.projectId, entry);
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
  let worded = 0;
  for (const some of chunks(pages, PAGES_AT_ONCE)) {
    const revisions = await loadRevisions(
      db,
      some.map(({ revisionId }) => revisionId),
    );
    for (const { revisionId, ...page } of some) {
      const { blocks, unaligned } = revisions(revisionId)!.document;
      const about = { pageId: page.id, language: page.language, title: blocks[0]!.text };
      const [sources, wording] = [holders.get(page.masterId)!, wordingOf(entry, page.language)];
      const holding = unaligned ? [] : blocks.filter(({ id }) => sources.has(id));
      if (unaligned) people.push(about);
      for (const { by, text } of holding) if (by === 'person') people.push({ ...about, text });
      const isWorded = (block: Block): boolean =>
        !!wording && usesWording(sources.get(block.id)!, entry.term, mask(block).text, wording);
      const written = holding.filter((block) => block.by !== 'person' && mayRegenerate(block));
      const lacking = written.filter((block) => !isWorded(block));
      worded += written.length - lacking.length;
      const blockIds = (scope.includesWorded ? written : lacking).map(({ id }) => id);
      if (blockIds.length > 0) regenerations.push({ page, revisionId, blockIds, instruction });
    }
  }
  return { regenerations, people, worded };
}

export interface TermUse {
  pages: number;
  blocks: number;
  /** The model's blocks that have the glossary's wording already. */
  worded: number;
  people: PersonsText[];
  /** `people` holds the first of these. */
  peopleCount: number;
}

/** What `redoTerm` would send to the model, and what it would leave to people. */
export async function findTermUse(db: Tx, scope: TermScope): Promise<TermUse> {
  const { regenerations, people, worded } = await planRedo(db, scope);
  return {
    pages: regenerations.length,
    blocks: regenerations.reduce((sum, { blockIds }) => sum + blockIds.length, 0),
    worded,
    people: people.slice(0, PEOPLE_LISTED),
    peopleCount: people.length,
  };
}

/**
 * Has the model write again its own translations of the blocks whose source holds a term, if they lack its wording.
 * Withdrawn pages are among them: restoring a page follows its source, not the glossary.
 */
export async function redoTerm(unit: Unit, scope: TermScope): Promise<void> {
  const { regenerations } = await planRedo(unit.tx, scope);
  for (const some of chunks(regenerations, PAGES_AT_ONCE)) await queueRegenerations(unit, some);
}
