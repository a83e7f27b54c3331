import { announceNews } from '@/server/notifications/announce-news';
import type { Runtime } from '@/server/runtime';
import { SOURCE_STAGE_FACTORIES } from './crawl/stages';
import { SYNC_STAGE_FACTORIES } from './delivery/stages';
import { createGateway } from './models/create-gateway';
import { type RunningQueue, startQueue } from './queue/start-queue';
import type { Services, StageFactory } from './services';
import { articleTitlesStage } from './stages/article-titles';
import { categoryGenStage } from './stages/category-gen';
import { categoryTranscreationStage } from './stages/category-transcreation';
import { contextAnalysisStage } from './stages/context-analysis';
import { glossarySyncStage } from './stages/glossary-sync';
import { indexNowStage } from './stages/index-now';
import { publicationStage } from './stages/publication';
import { qaStage } from './stages/qa';
import { searchIndexStage } from './stages/search-index';
import { sourceContentStage } from './stages/source-content';
import { transcreationStage } from './stages/transcreation';
import { keepProcessSmall } from './tune-v8';
import { HISTORY_DUTIES } from './upkeep/history';
import { watchMachine } from './upkeep/machine';
import { repeatDuties } from './upkeep/repeat';

const STAGE_FACTORIES: StageFactory[] = [
  categoryGenStage,
  categoryTranscreationStage,
  articleTitlesStage,
  sourceContentStage,
  transcreationStage,
  qaStage,
  publicationStage,
  searchIndexStage,
  indexNowStage,
  glossarySyncStage,
  contextAnalysisStage,
  ...SOURCE_STAGE_FACTORIES,
  ...SYNC_STAGE_FACTORIES,
];

/** Starts a worker with every stage, for all projects or for one. */
export async function startWorker(runtime: Runtime, projectId?: number): Promise<RunningQueue> {
  keepProcessSmall();
  const services: Services = { ...runtime, models: createGateway(runtime) };
  const queue = await startQueue(
    runtime,
    STAGE_FACTORIES.map((create) => create(services)),
    projectId,
  );
  const stopUpkeep = repeatDuties(runtime, [
    ...HISTORY_DUTIES,
    await watchMachine(runtime),
    { name: 'webhooks', seconds: 15, work: () => announceNews(runtime, projectId) },
  ]);
  return {
    async stop(deadline) {
      await Promise.all([queue.stop(deadline), stopUpkeep()]);
      await services.models.close();
    },
  };
}
