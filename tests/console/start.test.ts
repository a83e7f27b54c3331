import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { runForge } from '@tests/support/command';
import { testFolder } from '@tests/support/runtime';

async function refusalOf(args: string[], variables = {}) {
  const home = testFolder();
  const { code, stderr } = await runForge(['start', ...args], { FORGE_HOME: home, ...variables });
  expect([code, readdirSync(home)]).toEqual([1, []]);
  return stderr;
}

test('a taken port is refused before anything is made', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  expect(await refusalOf(['--port', String(port)])).toBe(
    `Port ${port} is taken by another program; stop that program, or choose another port with --port or PORT.\n`,
  );
});

test('a wrong setting or option is named, with what it should be', async () => {
  expect(await refusalOf([], { FORGE_URL: 'forge' })).toBe(
    'FORGE_URL is not valid; set it to an address that starts with http:// or https://.\n',
  );
  expect(await refusalOf(['--port', '80a'])).toBe('--port is not valid; set it to a whole number from 1 to 65535.\n');
});
