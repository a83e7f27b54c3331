import { once } from 'node:events';
import { createServer } from 'node:net';
import { UserError } from '@/domain/errors';
import type { Settings } from '@/server/settings';

/** Refuses an address that the console could not listen on. */
export async function checkAddress({ host, port }: Settings): Promise<void> {
  const server = createServer().listen(port, host);
  try {
    await once(server, 'listening');
  } catch (error) {
    const causes: Record<string, string> = {
      EADDRINUSE: `Port ${port} is taken by another program; stop that program, or choose another port with --port or PORT.`,
      EACCES: `This user may not listen on port ${port}; choose one above 1023 with --port or PORT.`,
    };
    throw new UserError(
      causes[(error as NodeJS.ErrnoException).code ?? ''] ??
        `"${host}" is not an address of this machine; set --host or FORGE_HOST to one that is, such as 127.0.0.1.`,
    );
  }
  await once(server.close(), 'close');
}
