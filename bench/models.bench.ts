import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { POLICY } from '@/domain/actor';
import { providerSchema, saveProvider } from '@/server/models/save-provider';
import { createProject } from '@/server/projects/create-project';
import { startMockProvider, wireReply } from '@tests/support/mock-provider';
import { createGateway } from '@worker/models/create-gateway';
import { shareInFlight, type Span } from './calls-in-flight';
import type { Benchmark } from './main';
import { seconds, withBenchRuntime } from './support';

const PERMITTED = 64;
/** As the queue holds them: half as many jobs again as calls. */
const ASKERS = PERMITTED * 1.5;
const PROSE = 'A heat pump moves warmth from outside air into the house. '.repeat(100);
const REPLY = JSON.stringify({ text: PROSE });
const REQUEST = {
  stage: 'transcreation',
  system: PROSE,
  schema: z.object({ text: z.string() }),
  expectedOutputTokens: 2000,
} as const;

/** Asks `calls` different questions of a model that takes about `delayMs`, then asks them all again. */
async function measure(
  calls: number,
  delayMs: number,
  limitedBy: 'worker' | 'provider',
): Promise<{ use: number; callsPerSecond: number; recallsPerSecond: number }> {
  const spans: Span[] = [];
  const server = await startMockProvider(async (_, count) => {
    const start = performance.now();
    if (delayMs > 0) await sleep(delayMs * (0.5 + ((count * 0.618) % 1)));
    spans.push({ start, end: performance.now() });
    return wireReply('openai', REPLY);
  });
  const slots = limitedBy === 'worker' ? PERMITTED : 2 * PERMITTED;
  return withBenchRuntime({ WORKER_GLOBAL_SEM: String(slots) }, async (runtime) => {
    const maxConcurrency = limitedBy === 'provider' ? PERMITTED : null;
    const provider = { name: 'mock', kind: 'openai-compatible', model: 'mock', baseUrl: server.url, maxConcurrency };
    await saveProvider(runtime, POLICY, providerSchema.parse(provider));
    const { id: projectId } = await createProject(runtime.db, POLICY, { topic: 'Heat pumps', usesDemoModel: false });
    const gateway = createGateway(runtime);

    function askAll(): Promise<unknown> {
      let asked = 0;
      return Promise.all(
        Array.from({ length: ASKERS }, async () => {
          while (asked < calls) {
            const jobId = ++asked;
            const scope = { projectId, jobId, masterId: jobId, language: 'fr', signal: new AbortController().signal };
            await gateway.ask(scope, { ...REQUEST, user: `${jobId}. ${PROSE}` });
          }
        }),
      );
    }
    const [first, again] = [await seconds(askAll), await seconds(askAll)];
    await gateway.close();
    server.close();

    return {
      use: 100 * shareInFlight(spans, PERMITTED),
      callsPerSecond: calls / first,
      recallsPerSecond: calls / again,
    };
  });
}

const benchmark: Benchmark = async () => {
  const instant = await measure(5000, 0, 'worker');
  return {
    gatewayCallsPerSecond: instant.callsPerSecond,
    gatewayRecallsPerSecond: instant.recallsPerSecond,
    workerLimitUsePercent: (await measure(1500, 500, 'worker')).use,
    providerLimitUsePercent: (await measure(1500, 500, 'provider')).use,
  };
};
export default benchmark;
