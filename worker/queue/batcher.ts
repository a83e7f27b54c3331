import { setImmediate } from 'node:timers/promises';

/**
 * Groups calls: whatever arrives while one batch is being handled forms the next, so a lone item waits for nothing and
 * a busy worker makes few round trips. Up to `mostAtOnce` are handled side by side, but only if they are full.
 * `handle` must not reject.
 */
export function batcher<Item>(
  size: number,
  handle: (items: Item[]) => Promise<void>,
  mostAtOnce = 1,
): (item: Item) => Promise<void> {
  const waiting: { item: Item; done: () => void }[] = [];
  let draining = 0;

  async function drain(): Promise<void> {
    draining += 1;
    await setImmediate();
    while (waiting.length >= (draining > 1 ? size : 1)) {
      const batch = waiting.splice(0, size);
      await handle(batch.map(({ item }) => item));
      for (const { done } of batch) done();
    }
    draining -= 1;
  }

  return (item) =>
    new Promise((done) => {
      waiting.push({ item, done });
      if (draining === 0 || (draining < mostAtOnce && waiting.length >= size)) void drain();
    });
}
