import type { Runtime } from '@/server/runtime';

/** Whether a model other than the demo would serve a project, or a new project if none is named. */
export async function hasRealModel(runtime: Runtime, _projectId?: number): Promise<boolean> {
  return runtime.settings.defaultModel !== undefined;
}
