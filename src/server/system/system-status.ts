import type { MachineHealthSample } from '@/generated/prisma/client';
import { listProviders, type ProviderView } from '@/server/models/list-providers';
import type { Runtime } from '@/server/runtime';
import { countQueue, type QueueCounts } from '@/server/status/health';
import { type LiveWorker, liveWorkers } from '@/server/status/queue-status';
import { liveMachines } from './machines';

export interface SystemStatus {
  queue: QueueCounts;
  workers: LiveWorker[];
  providers: (Pick<ProviderView, 'name' | 'model' | 'state' | 'message'> & { callsInFlight: number })[];
  machines: MachineHealthSample[];
  database: { version: string; bytes: number };
}

export async function systemStatus(runtime: Runtime): Promise<SystemStatus> {
  const { db } = runtime;
  const [queue, workers, providers, machines, calls, [database]] = await Promise.all([
    countQueue(db),
    liveWorkers(runtime),
    listProviders(runtime),
    liveMachines(db),
    db.$queryRaw<{ ref: string; count: number }[]>`
      SELECT provider AS ref, count(*)::int FROM model_calls WHERE outcome = 'reserved' AND expires_at > now() GROUP BY 1`,
    db.$queryRaw<[SystemStatus['database']]>`
      SELECT split_part(current_setting('server_version'), ' ', 1) AS version,
        pg_database_size(current_database())::float8 AS bytes`,
  ]);
  return {
    queue,
    workers,
    providers: providers.map(({ ref, name, model, state, message }) => {
      return { name, model, state, message, callsInFlight: calls.find((call) => call.ref === ref)?.count ?? 0 };
    }),
    machines,
    database,
  };
}
