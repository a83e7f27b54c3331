import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { PACKAGE_ROOT } from '@cli/package-root';
import { UserError } from '@/domain/errors';
import type { Runtime } from '@/server/runtime';

export interface RunningConsole {
  /** Rejects when the console's process ends. */
  lost: Promise<never>;
  stop(): Promise<void>;
}

/** The console's standard input closes when this process ends, even if it is killed. */
const EXIT_WITH_PARENT = `data:text/javascript,process.stdin.on('end', () => process.exit()).resume()`;

/** Runs the built console as a child process, and resolves once it listens. */
export async function startConsole({ settings, databaseUrl, log }: Runtime): Promise<RunningConsole> {
  const child = spawn(
    process.execPath,
    ['--no-deprecation', '--import', EXIT_WITH_PARENT, join(PACKAGE_ROOT, 'dist/console/server.js')],
    {
      // In a process group of its own, so that Ctrl-C reaches it through `stop` alone.
      detached: true,
      stdio: ['pipe', 'pipe', 'pipe'],
      env: {
        ...process.env,
        DATABASE_URL: databaseUrl,
        FORGE_HOME: settings.home,
        FORGE_HOST: settings.host,
        HOSTNAME: settings.host,
        PORT: String(settings.port),
        NEXT_TELEMETRY_DISABLED: '1',
        NEXT_MANUAL_SIG_HANDLE: '1',
      },
    },
  );
  // Forge's own lines are JSON already; what Next or Node prints is made so.
  createInterface(child.stderr).on('line', (line) => {
    if (line.startsWith('{"level":')) process.stderr.write(`${line}\n`);
    else if (line.trim()) log.error({ from: 'console' }, stripVTControlCharacters(line));
  });
  const exited = once(child, 'close');
  const lost = exited.then(() => {
    throw new UserError('The console has stopped; mend what it reports above, if anything, and start Forge again.');
  });
  // Next prints its banner once it listens.
  await Promise.race([once(child.stdout, 'data'), lost]);
  child.stdout.resume();
  return {
    lost,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
