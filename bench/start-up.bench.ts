import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { launchForge } from '@tests/support/launch-forge';
import { scratchFolder } from '@tests/support/scratch';
import { percentile, seconds } from './support';

type Forge = ReturnType<typeof launchForge>;

async function median(measure: () => Promise<number>): Promise<number> {
  return percentile([await measure(), await measure(), await measure()], 0.5);
}

/** Seconds until a command is ready. `then` runs before it is stopped. */
async function timeStart(
  launch: () => Forge,
  isReady: (forge: Forge) => boolean | Promise<boolean>,
  then?: () => Promise<void>,
): Promise<number> {
  const forge = launch();
  try {
    const taken = await seconds(async () => {
      while (!(await isReady(forge))) {
        if (forge.child.exitCode !== null) throw new Error(forge.output.stderr);
        await sleep(20);
      }
    });
    await then?.();
    return taken;
  } finally {
    forge.child.kill();
    await forge.finished;
  }
}

/** Until the console is healthy, a worker runs, and the help is printed. */
export default async function startUp(): Promise<Record<string, number>> {
  const variables = { FORGE_HOME: scratchFolder(), PORT: String(await getPort()) };
  const start = (): Forge => launchForge(['start'], variables);
  const isHealthy = (): Promise<boolean> =>
    fetch(`http://127.0.0.1:${variables.PORT}/api/health`).then(
      async (reply) => ((await reply.json()) as { status: string }).status === 'ok',
      () => false,
    );
  const timeWorker = (): Promise<number> =>
    timeStart(
      () => launchForge(['worker'], variables),
      ({ output }) => output.stderr.includes('The worker is running'),
    );
  try {
    let workerStartSeconds = 0;
    const firstStartSeconds = await timeStart(start, isHealthy, async () => {
      workerStartSeconds = await median(timeWorker);
    });
    return {
      firstStartSeconds,
      laterStartSeconds: await median(() => timeStart(start, isHealthy)),
      workerStartSeconds,
      helpSeconds: await median(() => seconds(() => launchForge(['--help'], {}).finished)),
    };
  } finally {
    rmSync(variables.FORGE_HOME, { recursive: true, force: true });
  }
}
