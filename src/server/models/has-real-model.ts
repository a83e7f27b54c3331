import type { Runtime } from '@/server/runtime';

/**
 * Whether a model other than the demo would serve a project, or a new project if none is named. The default provider
 * serves every project that has not chosen, so the answer is the same for all.
 */
export async function hasRealModel(runtime: Runtime, _projectId?: number): Promise<boolean> {
  return runtime.settings.defaultModel !== undefined || (await runtime.db.provider.count()) > 0;
}
