import type { Payload } from '@/domain/jobs';
import type { NewRevision, RevisionReason } from '@/server/content/add-revisions';
import type { Job } from '@worker/queue/stage';
import type { Written } from './writer';

/** What a revision's record says about the job that wrote it. Without `written`, no model was needed. */
export function recordOf(
  job: Job<Payload<'source_content' | 'transcreation'>>,
  written: Written<unknown> | undefined,
  reason: RevisionReason,
): Pick<NewRevision, 'pageId' | 'jobId' | 'author' | 'reason'> {
  const { pageId, redo } = job.payload;
  return {
    pageId,
    jobId: job.id,
    author: written
      ? { kind: 'model', name: written.model, promptHash: written.promptHash }
      : { kind: 'forge', name: 'Forge' },
    reason: redo ? (redo.cause === 'qa' ? 'qa_redo' : 'regeneration') : reason,
  };
}
