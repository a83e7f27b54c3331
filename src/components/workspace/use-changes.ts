'use client';

import { useMutation } from '@tanstack/react-query';
import { toast } from 'sonner';
import { useTRPCClient } from '@/components/api/trpc';
import type { RevisionOfPage } from '@/server/content/change-page';
import type { PageOfProject } from '@/server/review/find-page';
import type { Shown } from './use-shown-revision';
import type { Typing } from './use-typing';

export type Keep = 'current' | 'proposal';

export interface Changes {
  isBusy: boolean;
  /** Saves what is typed, and goes on with exactly the revision that results, unless it holds someone else's changes. */
  save: (then?: (saved: RevisionOfPage) => unknown) => void;
  /** Settles one block's conflict, or all. Text typed into the block is its merged version. */
  resolve: (keep: Keep, blockId?: string) => void;
}

export function useChanges(page: PageOfProject, { revision, newer, show }: Shown, typing: Typing): Changes {
  const { review } = useTRPCClient();
  const { draft } = typing;
  const { mutate, isPending } = useMutation({ mutationFn: async (work: () => Promise<unknown>) => work() });

  async function adopt(revisionId: number): Promise<void> {
    await show(revisionId);
    typing.forget();
  }

  function save(then?: (saved: RevisionOfPage) => unknown): void {
    if (isPending) return;
    mutate(async () => {
      if (!draft) return then?.({ ...page, revisionId: revision.id });
      const { revisionId, wasMerged } = await review.save.mutate({ ...page, ...draft });
      await adopt(revisionId);
      if (!wasMerged) return then?.({ ...page, revisionId });
      return toast.warning('Saved, and merged with changes made meanwhile; read the result before you go on.');
    });
  }

  function resolve(keep: Keep, blockId?: string): void {
    const text = blockId && keep === 'current' ? draft?.texts[blockId] : undefined;
    const isAllThatIsTyped = draft && !draft.order && Object.keys(draft.texts).length === 1 && !newer;
    if (blockId && text && isAllThatIsTyped && !isPending) {
      const resolutions = [{ blockId, keep: 'merged' as const, text }];
      mutate(async () => adopt(await review.resolve.mutate({ ...page, revisionId: revision.id, resolutions })));
      return;
    }
    const resolutions = blockId ? [{ blockId, keep }] : { keep };
    save(async (saved) => show(await review.resolve.mutate({ ...saved, resolutions })));
  }

  return { isBusy: isPending, save, resolve };
}
