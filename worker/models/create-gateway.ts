import type { Runtime } from '@/server/runtime';
import type { ModelGateway } from './model-gateway';

export function createGateway(_runtime: Runtime): ModelGateway {
  return { ask: () => Promise.reject(new Error('Not built yet.')), close: async () => {} };
}
