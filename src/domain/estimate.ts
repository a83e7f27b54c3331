import type { Intent } from './intents';
import type { RevisionTask, TranscreationTask } from './writing/tasks';

/** What a request is for. Models are chosen, and costs shown, by this. */
export type ModelStage = 'category_gen' | 'article_titles' | 'source_content' | 'transcreation' | 'qa';

/** Model work that an action would start. */
export type PlannedWork =
  /** `count` requests: for one level of the tree, one category's name in every language, or one batch of titles. */
  | { kind: 'categories' | 'category_names' | 'titles'; count: number }
  /** An article that is not written yet, and its transcreation into `languages`. */
  | { kind: 'article'; masterId?: number; intent: Intent; targetWordCount: number; languages: string[] }
  | { kind: 'revision'; task: RevisionTask }
  | { kind: 'transcreation'; task: TranscreationTask };

/** Tokens that some calls are expected to use. */
export interface PlannedUsage {
  stage: ModelStage;
  language: string | null;
  /** A service that does it in place of the project's model, as `provider:model`. */
  model?: string;
  calls: number;
  inputTokens: number;
  /** The part of `inputTokens` that is the prompt's stable prefix, which a provider may have cached. */
  cacheableTokens: number;
  outputTokens: number;
}

export interface Estimate {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** In US dollars; null where a model's price is unknown. */
  cost: number | null;
  /** As `provider:model`. */
  models: string[];
  /** One sentence with the remedy, if the work cannot start or finish: no model, or too little budget left. */
  warning?: string;
}
