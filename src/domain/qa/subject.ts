import type { Document } from '@/domain/document/document';
import type { GlossaryTerm } from '@/domain/glossary/term';
import type { Language } from '@/domain/languages';
import type { Comparison } from './compare/compare-documents';
import type { Passage } from './reading/read-document';
import type { Severity } from './report';

export interface CheckRequest {
  document: Document;
  language: string;
  /** For a translation. Blocks are matched by id or, if the translation is `unaligned`, by what they hold. */
  source?: { document: Document; language: string };
  formality?: Language['formality'];
  glossary?: readonly GlossaryTerm[];
  bannedPhrases?: readonly string[];
  /** For a draft. */
  targetWordCount?: number;
}

/** What each check is given. */
export interface Subject extends CheckRequest {
  /** `pt` for `pt-BR`. */
  base: string;
  passages: Passage[];
  comparison?: Comparison;
}

/** What a check finds: in one block, or with no passage in the whole text. */
export type Fault = [passage: Passage | null, severity: Severity, message: string];

export type Check = (subject: Subject) => Iterable<Fault>;

/** Length and style are a person's own business, and Forge's copies have no style. */
export function isByModel({ block }: Passage): boolean {
  return block.by === 'model';
}
