import type { Runtime } from '@/server/runtime';

/** Whether a model other than the demo is there. The default provider serves every project that has not chosen another. */
export async function hasRealModel(runtime: Runtime): Promise<boolean> {
  return runtime.settings.defaultModel !== undefined || (await runtime.db.provider.count()) > 0;
}
