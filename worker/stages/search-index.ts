import type { Stage } from '@worker/queue/stage';
import type { Services } from '@worker/services';

export function searchIndexStage(_services: Services): Stage<'search_index'> {
  const missing = (): Promise<never> => Promise.reject(new Error('Not built yet.'));
  return { name: 'search_index', load: missing, run: missing, save: missing };
}
