import { setTimeout as sleep } from 'node:timers/promises';
import { startMockProvider } from '@tests/support/mock-provider';
import { chatCompletion, chatRequest } from '@worker/demo-model/chat-completion';
import { shareInFlight, type Span } from './calls-in-flight';
import type { Benchmark } from './main';
import { withBenchRuntime } from './support';
import { PERMITTED_CALLS, timeRun } from './timed-run';

const ARTICLES = Number(process.env.BENCH_ARTICLES ?? 150);
const BATCHES = 8;

/** Log-normal around a second, and the same in every run. */
function latencyMs(call: number): number {
  const normal = Math.sqrt(-2 * Math.log(1 - ((call * 0.754_877) % 1))) * Math.cos(2 * Math.PI * call * 0.569_84);
  return 1000 * Math.exp(0.5 * normal);
}

/** The share of the permitted calls that `work` keeps in flight, as the provider sees it. */
async function useOf(work: (url: string) => Promise<unknown>): Promise<number> {
  const spans: Span[] = [];
  const model = await startMockProvider(async ({ text }, call) => {
    const start = performance.now();
    const body = text && chatCompletion(chatRequest.parse(JSON.parse(text)));
    await sleep(Math.max(0, start + latencyMs(call) - performance.now()));
    spans.push({ start, end: performance.now() });
    return { body };
  });
  await work(model.url).finally(() => model.close());
  if (model.inFlight.most > PERMITTED_CALLS) throw new Error(`${model.inFlight.most} calls were in flight at once.`);
  // The middle four fifths of the calls: before and after them there is not work for every slot.
  return shareInFlight(spans, PERMITTED_CALLS, 0.1);
}

/** A worker that waits for each whole batch, at its best: it has nothing to load, check or store. */
async function batchLoop(url: string): Promise<void> {
  for (let batch = 0; batch < BATCHES; batch++) {
    await Promise.all(Array.from({ length: PERMITTED_CALLS }, async () => (await fetch(url)).text()));
  }
}

const benchmark: Benchmark = async () => ({
  providerUse: await useOf((url) => withBenchRuntime({}, (runtime) => timeRun(runtime, url, ARTICLES))),
  batchLoopUse: await useOf(batchLoop),
});
export default benchmark;
