import type { Runtime } from '@/server/runtime';
import { createGateway } from './models/create-gateway';
import type { Stage } from './queue/stage';
import { type RunningQueue, startQueue } from './queue/start-queue';
import type { Services } from './services';
import { articleTitlesStage } from './stages/article-titles';
import { categoryGenStage } from './stages/category-gen';
import { categoryTranscreationStage } from './stages/category-transcreation';
import { indexNowStage } from './stages/index-now';
import { publicationStage } from './stages/publication';
import { qaStage } from './stages/qa';
import { searchIndexStage } from './stages/search-index';
import { sourceContentStage } from './stages/source-content';
import { transcreationStage } from './stages/transcreation';

const STAGE_FACTORIES: ((services: Services) => Stage)[] = [
  categoryGenStage,
  categoryTranscreationStage,
  articleTitlesStage,
  sourceContentStage,
  transcreationStage,
  qaStage,
  publicationStage,
  searchIndexStage,
  indexNowStage,
];

/** Starts a worker with every stage, for all projects or for one. */
export async function startWorker(runtime: Runtime, projectId?: number): Promise<RunningQueue> {
  const services: Services = { ...runtime, models: createGateway(runtime) };
  const queue = await startQueue(
    runtime,
    STAGE_FACTORIES.map((create) => create(services)),
    projectId,
  );
  return {
    async stop(deadline) {
      await queue.stop(deadline);
      await services.models.close();
    },
  };
}
