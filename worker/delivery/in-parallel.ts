/** Works through items, a few at a time. After a failure no more are started, and those under way are waited for. */
export async function inParallel<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
  width: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const source = (async function* () {
    yield* items;
  })();
  const lanes = await Promise.allSettled(
    // A lane that fails closes the generator, which ends the others.
    Array.from({ length: width }, async () => {
      for await (const item of source) await work(item);
    }),
  );
  for (const lane of lanes) if (lane.status === 'rejected') throw lane.reason;
}
