'use client';

import { createContext, use } from 'react';
import type { Finding } from '@/domain/qa/report';
import type { Comment } from '@/generated/prisma/client';
import type { PageOfProject } from '@/server/review/find-page';
import type { Workspace } from '@/server/review/load-workspace';
import type { Changes } from './use-changes';
import type { Cursor } from './use-cursor';
import type { Shown } from './use-shown-revision';
import type { Typing } from './use-typing';
import type { Way } from './use-way';

export type OpenDialog =
  { name: 'help' | 'reject' | 'preview' | 'history' | 'record' } | { name: 'comment' | 'regenerate'; blockId?: string };

/** One page as a person has it open. */
export interface Desk extends Omit<Workspace, 'revision'>, Shown, Changes {
  /** Names the page in a request. */
  ids: PageOfProject;
  /** Their role and their languages let them change and decide this page. */
  mayReview: boolean;
  typing: Typing;
  cursor: Cursor;
  way: Way;
  /** By block id; under null, those about the whole page or about a block that it no longer has. */
  findingsOf: Map<string | null, Finding[]>;
  commentsOf: Map<string | null, Comment[]>;
  showsChanges: boolean;
  toggleChanges: () => void;
  open: (dialog: OpenDialog) => void;
  approve: () => void;
  /** An approval, perhaps of the text before, is not answered yet. */
  isApproving: boolean;
  /** Goes on to the queue's next text after a decision, if the person came here to review. */
  moveOn: (message: string) => void;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  return use(DeskContext)!;
}
