import { type NewJob, STAGES, type StageName } from '@/domain/jobs';
import type { Job } from '@/generated/prisma/client';

/** A stored job as it was asked for. */
export function asNewJob({
  projectId,
  stage,
  payload,
  masterId,
  language,
  priority,
  dedupeKey,
  orderKey,
}: Job): NewJob {
  const raise = priority - STAGES[stage as StageName].priority;
  return { projectId, stage, payload, masterId, language, priority: raise, dedupeKey, orderKey } as NewJob;
}
