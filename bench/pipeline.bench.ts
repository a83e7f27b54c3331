import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchForge } from '@tests/support/launch-forge';
import { startMockProvider } from '@tests/support/mock-provider';
import { chatCompletion, chatRequest } from '@worker/demo-model/chat-completion';
import type { Benchmark } from './main';
import { percentile, seconds, withBenchRuntime } from './support';

const ARTICLES = Number(process.env.BENCH_ARTICLES ?? 150);
const PERMITTED = 64;

/** Log-normal around a second, and the same in every run. */
function latencyMs(call: number): number {
  const normal = Math.sqrt(-2 * Math.log(1 - ((call * 0.754_877) % 1))) * Math.cos(2 * Math.PI * call * 0.569_84);
  return 1000 * Math.exp(0.5 * normal);
}

/** Times `forge run` from a topic to a copied site, and then the same command with nothing to do. */
async function timeRun(delayOf: (call: number) => number): Promise<{ first: number; again: number; use: number }> {
  const spans: { start: number; end: number }[] = [];
  const model = await startMockProvider(async ({ text }, call) => {
    const start = performance.now();
    const body = chatCompletion(chatRequest.parse(JSON.parse(text)));
    await sleep(Math.max(0, start + delayOf(call) - performance.now()));
    spans.push({ start, end: performance.now() });
    return { body };
  });
  return withBenchRuntime({}, async ({ databaseUrl, settings: { home } }) => {
    async function run(): Promise<void> {
      const options = [
        '--articles',
        String(ARTICLES),
        '--yes',
        '--budget-tokens',
        '10000000000',
        '--out',
        join(home, 'out'),
      ];
      const { code, stdout, stderr } = await launchForge(['run', '--topic', 'Home heating', ...options], {
        DATABASE_URL: databaseUrl,
        FORGE_HOME: home,
        FORGE_MODEL: 'openai-compatible:bench',
        FORGE_MODEL_URL: model.url,
        WORKER_GLOBAL_SEM: String(PERMITTED),
      }).finished;
      if (code !== 0) throw new Error(stderr + stdout);
    }
    const [first, again] = [await seconds(run), await seconds(run)];
    model.close();
    // The middle four fifths of the calls: before and after them there is not work for every slot.
    const starts = spans.map(({ start }) => start);
    const [from, to] = [percentile(starts, 0.1), percentile(starts, 0.9)];
    const busy = spans.reduce((sum, { start, end }) => sum + Math.max(0, Math.min(end, to) - Math.max(start, from)), 0);
    return { first, again, use: busy / (PERMITTED * (to - from)) };
  });
}

/** What a worker that waits for each whole batch would reach with the same latencies. Computed, not run. */
function useOfBatchLoop(): number {
  const batches = Array.from({ length: 20 }, (_, batch) =>
    Array.from({ length: PERMITTED }, (_, at) => latencyMs(batch * PERMITTED + at + 1)),
  );
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  return sum(batches.flat()) / (PERMITTED * sum(batches.map((batch) => Math.max(...batch))));
}

const benchmark: Benchmark = async () => {
  const instant = await timeRun(() => 0);
  return {
    runPagesPerSecond: (ARTICLES * 24) / instant.first,
    runAgainSeconds: instant.again,
    providerUse: (await timeRun(latencyMs)).use,
    batchLoopUse: useOfBatchLoop(),
  };
};
export default benchmark;
