import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { send } from '@worker/delivery/request';

test('a target that stalls in the middle of its answer is given up after two minutes', async () => {
  const server = createServer((_, response) => response.write('{'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => {
    vi.useRealTimers();
    server.close().closeAllConnections();
  });
  const sent = send(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, {}, new AbortController().signal);
  await once(server, 'request');
  vi.advanceTimersByTime(120_000);
  await expect(sent).rejects.toThrow('no answer in 120 s');
});
