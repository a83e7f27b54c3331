import type { Block, Document } from '@/domain/document/document';
import type { GlossaryTerm } from '@/domain/glossary/term';
import type { Intent } from '@/domain/intents';
import type { DraftContext } from '@/domain/knowledge/grounding';
import type { Language } from '@/domain/languages';

export interface CategoryText {
  name: string;
  description: string;
}

export interface CategoryTask {
  /** From L1 down to the parent; empty for the first level. */
  path: CategoryText[];
  /** Names that the level has already, rejected ones included. */
  existing: string[];
  /** Those of them that an editor wants more of. */
  like?: string[];
}

export interface TitleTask {
  path: CategoryText[];
  existing: string[];
  like?: string[];
  /** What people search for, and no article answers yet. */
  keywords?: string[];
}

export interface DraftTask {
  /** Seeds the article's voice, angle and length, so that a retry asks for the same. */
  masterId: number;
  title: string;
  intent: Intent;
  targetWordCount: number;
  category: { id: number; template: string | null; path: CategoryText[] };
  /** The only articles that the draft may link to. */
  links: { masterId: number; title: string }[];
  context?: DraftContext;
  /** Why an earlier draft was turned down. */
  feedback?: string;
}

/** One block that the model is asked for. */
export interface BlockRequest {
  blockId: string;
  /** Its translation so far, and the source text that this rendered if that has changed since. */
  previous?: { text: string; sourceText?: string };
  /** QA's findings, or a person's instruction. */
  feedback?: string;
}

export interface RevisionTask {
  document: Document;
  requests: BlockRequest[];
  /** The passages that those blocks cite. */
  sources?: string[];
}

export interface TranscreationTask {
  source: Document;
  language: Language;
  requests: BlockRequest[];
  /** The translation's blocks that stay, by id: context for those around them. */
  kept: ReadonlyMap<string, Block>;
  /** The project's whole glossary; a prompt carries only the terms that occur. */
  glossary: readonly GlossaryTerm[];
}
