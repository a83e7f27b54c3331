import { setImmediate } from 'node:timers/promises';

/**
 * Groups calls: whatever arrives while one batch is being handled forms the next, so a lone item waits for nothing and
 * a busy worker makes few round trips. `handle` must not reject.
 */
export function batcher<Item>(size: number, handle: (items: Item[]) => Promise<void>): (item: Item) => Promise<void> {
  const waiting: { item: Item; done: () => void }[] = [];
  let draining = false;

  async function drain(): Promise<void> {
    draining = true;
    await setImmediate();
    while (waiting.length > 0) {
      const batch = waiting.splice(0, size);
      await handle(batch.map(({ item }) => item));
      for (const { done } of batch) done();
    }
    draining = false;
  }

  return (item) =>
    new Promise((done) => {
      waiting.push({ item, done });
      if (!draining) void drain();
    });
}
