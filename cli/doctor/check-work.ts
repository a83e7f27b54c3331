import { hostname } from 'node:os';
import { counted } from '@/domain/format';
import { diskWarnings, queueWarnings } from '@/domain/system-warnings';
import type { Runtime } from '@/server/runtime';
import { systemStatus } from '@/server/system/system-status';
import type { Reports } from './finding';

/** What the database knows of workers, jobs, stopped providers and webhooks. */
export async function checkWork(runtime: Runtime, about: Reports): Promise<void> {
  const status = await systemStatus(runtime);
  const { queue, workers, providers, machines } = status;
  const report = about('queue');
  if (workers.length > 0) {
    const jobs = counted(queue.pending + queue.running, 'job');
    report('ok', `${counted(workers.length, 'worker is', 'workers are')} running, with ${jobs} to do.`);
  }
  // Forge may be stopped or paused on purpose.
  for (const warning of queueWarnings(status)) report('note', warning);
  const others = machines.filter(({ host }) => host !== hostname());
  for (const warning of diskWarnings(others)) about('disk')('problem', warning);
  if (queue.blocked > 0) {
    report('problem', `${counted(queue.blocked, 'job is', 'jobs are')} blocked; see the cause and retry under Jobs.`);
  }
  for (const { name, message } of providers.filter(({ state }) => state === 'stopped')) {
    about('providers')('problem', `${name} is stopped until this is mended: ${message}`);
  }
  for (const { name, lastFault } of await runtime.db.webhook.findMany({ where: { failures: { gt: 0 } } })) {
    about('webhooks')('problem', `The webhook “${name}” fails; mend it under Notifications. ${lastFault ?? ''}`.trim());
  }
}
