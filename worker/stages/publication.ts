import type { Stage } from '@worker/queue/stage';
import type { Services } from '@worker/services';

export function publicationStage(_services: Services): Stage<'publication'> {
  const missing = (): Promise<never> => Promise.reject(new Error('Not built yet.'));
  return { name: 'publication', load: missing, run: missing, save: missing };
}
