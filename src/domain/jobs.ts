import { z } from 'zod';
import { CONTEXT_PAYLOADS, CONTEXT_STAGES } from './context/jobs';
import { SOURCE_PAYLOADS, SOURCE_STAGES } from './sources/jobs';
import { SYNC_PAYLOADS, SYNC_STAGES } from './sync/jobs';

const id = z.number().int().positive();

/** Asks for some blocks of a page again, although their source has not changed. */
const redo = z.object({
  /** The revision whose blocks are meant. A block that has changed since is left alone. */
  revisionId: id,
  /** `qa` takes its feedback from that revision's findings, `request` from a person's stored instruction. */
  cause: z.enum(['qa', 'request']),
  requestId: id.optional(),
});
export type Redo = z.infer<typeof redo>;

/** Payloads hold ids only: a job reads everything else when it runs. */
export const JOB_PAYLOADS = {
  category_gen: z.object({ parentId: id.nullable() }),
  category_transcreation: z.object({ categoryId: id }),
  article_titles: z.object({ categoryId: id }),
  source_content: z.object({ pageId: id, redo: redo.optional() }),
  transcreation: z.object({ pageId: id, redo: redo.optional() }),
  qa: z.object({ revisionId: id }),
  publication: z.object({}),
  search_index: z.object({}),
  index_now: z.object({ runId: id }),
  ...SOURCE_PAYLOADS,
  ...SYNC_PAYLOADS,
  ...CONTEXT_PAYLOADS,
};

export type StageName = keyof typeof JOB_PAYLOADS;
export type Payload<Name extends StageName> = z.infer<(typeof JOB_PAYLOADS)[Name]>;

/** Each lane has its own slots, so that slow models and websites never hold up QA or a release. */
export const LANES = ['model', 'local', 'network'] as const;
export type Lane = (typeof LANES)[number];

/** Later stages go first, so that started articles finish before new ones begin; an editor waits on planning. */
export const STAGES: Record<StageName, { lane: Lane; priority: number; label: string }> = {
  category_gen: { lane: 'model', priority: 30, label: 'Categories' },
  category_transcreation: { lane: 'model', priority: 20, label: 'Category names' },
  article_titles: { lane: 'model', priority: 30, label: 'Titles' },
  source_content: { lane: 'model', priority: 0, label: 'Drafts' },
  transcreation: { lane: 'model', priority: 10, label: 'Transcreation' },
  qa: { lane: 'local', priority: 10, label: 'QA' },
  publication: { lane: 'local', priority: 20, label: 'Publication' },
  search_index: { lane: 'local', priority: 0, label: 'Search index' },
  index_now: { lane: 'local', priority: 0, label: 'IndexNow' },
  ...SOURCE_STAGES,
  ...SYNC_STAGES,
  ...CONTEXT_STAGES,
};

/** For work that a person is looking at. */
export const URGENT = 100;

interface JobOptions {
  projectId: number;
  /** The article and language that the job is about, for the console. */
  masterId?: number | null;
  language?: string | null;
  priority?: number;
  availableAt?: Date;
  /** Joins a job with the same key that has not started yet. One that has started may have read older data. */
  dedupeKey?: string | null;
  /** Jobs that share this key run one at a time, oldest first. */
  orderKey?: string | null;
  retryOf?: number;
}

export type NewJob = { [Name in StageName]: JobOptions & { stage: Name; payload: Payload<Name> } }[StageName];

/** Ends a job until a person acts. */
export class JobBlocked extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Ends a job whose work is no longer wanted. */
export class JobCancelled extends Error {}

/** "Not yet": the job waits, and uses no attempt. Any other error that a stage throws is a passing fault. */
export class JobDeferred extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly seconds: number,
  ) {
    super(message);
  }
}

/** Codes of deferred jobs that only a person can set going again. `forge run` reports them and does not wait. */
export const WAITS_FOR_A_PERSON: readonly string[] = ['BUDGET_SPENT', 'PROVIDER_STOPPED', 'NO_MODEL'];
