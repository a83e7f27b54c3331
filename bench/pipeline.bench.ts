import { startMockProvider } from '@tests/support/mock-provider';
import { chatCompletion, chatRequest } from '@worker/demo-model/chat-completion';
import type { Benchmark } from './main';
import { withBenchRuntime } from './support';
import { timeRun } from './timed-run';

const ARTICLES = Number(process.env.BENCH_ARTICLES ?? 100);

/** The whole pipeline with a model that answers at once, and then the same command with nothing to do. */
const benchmark: Benchmark = async () => {
  const model = await startMockProvider(({ text }) => ({ body: chatCompletion(chatRequest.parse(JSON.parse(text))) }));
  return withBenchRuntime({}, async (runtime) => {
    const first = await timeRun(runtime, model.url, ARTICLES);
    const again = await timeRun(runtime, model.url, ARTICLES);
    return {
      runPagesPerSecond: (ARTICLES * 24) / first.seconds,
      runPeakMegabytes: first.megabytes,
      runAgainSeconds: again.seconds,
    };
  }).finally(() => model.close());
};
export default benchmark;
