import type { Runtime } from '@/server/runtime';
import type { CallScope, Meter, ModelGateway } from './models/model-gateway';
import type { Job, Stage } from './queue/stage';

/** What stages are built from. */
export interface Services extends Runtime {
  models: ModelGateway & Meter;
}

export type StageFactory = (services: Services) => Stage;

export function scopeOf(job: Job, signal: AbortSignal): CallScope {
  return { projectId: job.projectId, jobId: job.id, masterId: job.masterId, language: job.language, signal };
}
