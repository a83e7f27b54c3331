import type { Block, Document } from '@/domain/document/document';
import type { Language } from '@/domain/languages';
import type {
  CategoryTask,
  CategoryText,
  DraftTask,
  RevisionTask,
  TitleTask,
  TranscreationTask,
} from '@/domain/writing/tasks';
import type { CallScope } from '@worker/models/model-gateway';

/** A validated result, with what the page's record says about it. */
export interface Written<Value> {
  value: Value;
  model: string;
  promptHash: string;
  isDemo: boolean;
}

export interface WrittenDraft extends Written<Document> {
  /** The ids of the passages that each block cites, by its position. */
  cites: string[][];
}

/**
 * All that the pipeline asks of a language model, for one project. A writer builds the prompts, masks and restores code
 * and addresses, splits long work, and gates each candidate. It stores nothing. Blocks come back `by: 'model'`, with the
 * id, kind and anchor of the block that was asked for, and `demo` where that is so.
 */
export interface Writer {
  proposeCategories(scope: CallScope, task: CategoryTask): Promise<Written<CategoryText[]>>;
  /** By language code, for all of `languages` at once. */
  transcreateCategory(
    scope: CallScope,
    path: CategoryText[],
    languages: Language[],
  ): Promise<Written<Record<string, CategoryText>>>;
  proposeTitles(scope: CallScope, task: TitleTask): Promise<Written<string[]>>;
  /** An article, or an issue where the task's context says so. */
  draftArticle(scope: CallScope, task: DraftTask): Promise<WrittenDraft>;
  /** Rewrites blocks of a source text, in its own language. */
  reviseBlocks(scope: CallScope, task: RevisionTask): Promise<Written<Block[]>>;
  /** One block per request, each with its `sourceHash` and declared adaptations. */
  transcreateBlocks(scope: CallScope, task: TranscreationTask): Promise<Written<Block[]>>;
}
