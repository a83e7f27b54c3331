import type { Redo } from '@/domain/jobs';
import type { Runtime } from '@/server/runtime';
import type { CallScope, Meter, ModelGateway } from './models/model-gateway';
import type { Job, Stage } from './queue/stage';

/** What stages are built from. */
export interface Services extends Runtime {
  models: ModelGateway & Meter;
}

export type StageFactory = (services: Services) => Stage;

export function scopeOf(job: Job, signal: AbortSignal): CallScope {
  const { projectId, id: jobId, masterId, language } = job;
  const { redo } = job.payload as { redo?: Redo };
  return { projectId, jobId, masterId, language, requestId: redo?.requestId, signal };
}
