import { JobDeferred } from '@/domain/jobs';
import { NO_MODEL_MESSAGE, routesOf, type Setup } from '@/server/models/load-setup';
import { WAITS_FOR_A_PROVIDER } from '@/server/models/reopen-providers';
import { wakeJobs } from '@/server/queue/wake-jobs';
import type { Runtime } from '@/server/runtime';
import { askRoute } from './ask-route';
import { createCacheWarmer } from './cache-warmer';
import type { Desk } from './desk';
import { startEconomy } from './economy';
import { openLedger } from './ledger';
import { meteredCall } from './metered-call';
import type { Meter, ModelGateway, ModelReply } from './model-gateway';
import { createCaller } from './place-call';
import { prepareQuestion, type Question } from './question';
import { LOOK_AGAIN_SECONDS, mildest, type Setback } from './setbacks';
import { keepSetups } from './setups';

export function createGateway(runtime: Runtime): ModelGateway & Meter {
  const setups = keepSetups(runtime);
  const ledger = openLedger(runtime);
  const caller = createCaller(runtime, ledger);
  const economy = startEconomy(runtime, ledger, caller);
  const desk: Desk = { runtime, ledger, caller, economy, awaitCache: createCacheWarmer() };
  // This worker may have the key or the model that jobs are waiting for.
  const waking = wakeJobs(runtime.db, { codes: WAITS_FOR_A_PROVIDER }).catch((err: unknown) => {
    runtime.log.warn({ err }, 'could not wake the jobs that wait for a provider');
  });

  /** Tries the project's model, then each fallback. */
  async function askInOrder<Value>(
    question: Question<Value>,
    setup: Setup,
  ): Promise<ModelReply<Value> | Setback | 'stale'> {
    const { scope, request } = question;
    const routes = setup.usesDemoModel ? [await setups.demoRoute()] : routesOf(setup, request.stage, scope.language);
    if (routes.length === 0) return new JobDeferred('NO_MODEL', NO_MODEL_MESSAGE, LOOK_AGAIN_SECONDS);
    question.recallFrom = routes.map(({ name }) => name);
    const setbacks: Setback[] = [];
    for (const route of routes) {
      const outcome = await askRoute(desk, question, setup, route);
      if (!(outcome instanceof Error)) return outcome;
      setbacks.push(outcome);
    }
    return mildest(setbacks);
  }

  return {
    async ask(scope, request) {
      const question = prepareQuestion(scope, request);
      let setup = await setups.of(scope.projectId);
      for (;;) {
        const outcome = await askInOrder(question, setup);
        if (outcome !== 'stale' && !(outcome instanceof Error)) return outcome;
        // A job gives up only on the set-up as it is now.
        const current = await setups.of(scope.projectId, setup);
        if (outcome !== 'stale' && current.version === setup.version) throw outcome;
        setup = current;
      }
    },

    meter: (scope, request) => meteredCall(ledger, setups, scope, request),

    async close() {
      await Promise.all([waking, economy.close()]);
      ledger.close();
      await setups.close();
    },
  };
}
