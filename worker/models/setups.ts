import { DEMO_PROVIDER } from '@/domain/models/providers';
import { DEMO_MODEL, loadSetup, type Route, type Setup } from '@/server/models/load-setup';
import type { Runtime } from '@/server/runtime';
import type { DemoModel } from '@worker/demo-model/server';

export interface Setups {
  /** A project's set-up as last read; if that is `stale`, as it is now. */
  of(projectId: number, stale?: Setup): Promise<Setup>;
  /** Starts the demo model on first use. */
  demoRoute(): Promise<Route>;
  close(): Promise<void>;
}

export function keepSetups(runtime: Runtime): Setups {
  const kept = new Map<number, { loading: Promise<Setup>; setup?: Setup }>();
  let demo: Promise<DemoModel> | undefined;

  return {
    async of(projectId, stale) {
      let entry = kept.get(projectId);
      if (!entry || (stale && entry.setup === stale)) {
        entry = { loading: loadSetup(runtime, projectId) };
        kept.set(projectId, entry);
      }
      try {
        return (entry.setup = await entry.loading);
      } catch (error) {
        kept.delete(projectId);
        throw error;
      }
    },

    async demoRoute() {
      demo ??= import('@worker/demo-model/server').then(({ startDemoModel }) => startDemoModel());
      const { url } = await demo;
      return {
        name: DEMO_MODEL,
        provider: {
          ref: DEMO_PROVIDER,
          name: DEMO_PROVIDER,
          kind: 'openai-compatible',
          baseUrl: url,
          model: 'demo',
          keys: [],
        },
        model: 'demo',
        price: { input: 0, cachedInput: 0, output: 0 },
      };
    },

    async close() {
      await (await demo)?.close();
    },
  };
}
