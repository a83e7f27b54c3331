import type { Stage } from '@worker/queue/stage';
import type { Services } from '@worker/services';

export function indexNowStage(_services: Services): Stage<'index_now'> {
  const missing = (): Promise<never> => Promise.reject(new Error('Not built yet.'));
  return { name: 'index_now', load: missing, run: missing, save: missing };
}
