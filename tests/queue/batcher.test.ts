import { expect, test, vi } from 'vitest';
import { batcher } from '@worker/queue/batcher';
import { gate } from './support';

test('only a full batch starts beside another, and no more than allowed', async () => {
  const { open, opened } = gate();
  const batches: number[][] = [];
  const add = batcher<number>(
    3,
    async (items) => {
      batches.push(items);
      await opened;
    },
    2,
  );
  const added = [add(1)];
  await vi.waitFor(() => expect(batches).toEqual([[1]]));
  added.push(add(2), add(3));
  await new Promise((resolve) => setTimeout(resolve, 10));
  expect(batches).toEqual([[1]]);
  added.push(...[4, 5, 6, 7, 8].map(add));
  await vi.waitFor(() => expect(batches).toEqual([[1], [2, 3, 4]]));
  open();
  await Promise.all(added);
  expect(batches.flat()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});
