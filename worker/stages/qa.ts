import type { Stage } from '@worker/queue/stage';
import type { Services } from '@worker/services';

export function qaStage(_services: Services): Stage<'qa'> {
  const missing = (): Promise<never> => Promise.reject(new Error('Not built yet.'));
  return { name: 'qa', load: missing, run: missing, save: missing };
}
