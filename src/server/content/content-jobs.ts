import type { NewJob, Redo } from '@/domain/jobs';
import type { Page } from '@/generated/prisma/client';

export type PageKey = Pick<Page, 'id' | 'projectId' | 'masterId' | 'language' | 'isSource'>;

/** Has the model bring a page up to date: a draft for a source page, a transcreation for any other. */
export function writingJob(
  { id, projectId, masterId, language, isSource }: PageKey,
  redo?: Redo,
  priority?: number,
): NewJob {
  return {
    stage: isSource ? 'source_content' : 'transcreation',
    payload: { pageId: id, redo },
    projectId,
    masterId,
    language,
    priority,
    dedupeKey: redo ? `page:${id}:${redo.revisionId}:${redo.requestId ?? 'qa'}` : `page:${id}`,
    orderKey: `page:${id}`,
  };
}

export function qaJob(
  { projectId, masterId, language }: Pick<Page, 'projectId' | 'masterId' | 'language'>,
  revisionId: number,
  priority?: number,
): NewJob {
  return { stage: 'qa', payload: { revisionId }, projectId, masterId, language, priority };
}
