import type { NewJob } from '@/domain/jobs';
import { oneAtATime } from '@/server/queue/one-at-a-time';

export function categoriesJob(projectId: number, parentId: number | null): NewJob {
  return {
    stage: 'category_gen',
    projectId,
    payload: { parentId },
    ...oneAtATime(`categories:${projectId}:${parentId}`),
  };
}

export function categoryNamesJob(projectId: number, categoryId: number): NewJob {
  return { stage: 'category_transcreation', projectId, payload: { categoryId }, ...oneAtATime(`names:${categoryId}`) };
}

export function titlesJob(projectId: number, categoryId: number): NewJob {
  return { stage: 'article_titles', projectId, payload: { categoryId }, ...oneAtATime(`titles:${categoryId}`) };
}
