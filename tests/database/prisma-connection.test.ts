import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createProject } from '@/server/projects/create-project';
import { editor, testRuntime } from '@tests/support/runtime';

test('a transaction sends one query at a time, and still rolls back after one that fails', async () => {
  const { db } = await testRuntime();
  await createProject(db, editor, { topic: 'Stoves', languages: ['en', 'de'], usesDemoModel: true });
  // oxlint-disable-next-line typescript/unbound-method -- It is applied to its client below.
  const send = pg.Client.prototype.query as (...query: unknown[]) => Promise<unknown> | undefined;
  let running = 0;
  let most = 0;
  const spy = vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (this: pg.Client, ...query) {
    const answer = send.apply(this, query);
    if (answer) most = Math.max(most, ++running);
    return answer?.finally(() => running--) as never;
  });
  onTestFinished(() => spy.mockRestore());

  const failing = db.$transaction(async (tx) => {
    const project = await tx.project.findFirstOrThrow({ include: { settings: true, languages: true } });
    expect(project).toMatchObject({ settings: { usesDemoModel: true }, languages: { length: 2 } });
    await tx.project.updateMany({ data: { name: 'Lost' } });
    await Promise.all([tx.$queryRaw`SELECT 1 / 0`, tx.project.count()]);
  });
  await expect(failing).rejects.toThrow('division by zero');
  expect(await db.project.findFirstOrThrow()).toMatchObject({ name: 'Stoves' });
  expect(most).toBe(1);
});
