import { can } from '@/domain/access';
import { type Lane, LANES } from '@/domain/jobs';
import { callerOfToken } from '@/server/accounts/api-tokens';
import { type Db, Prisma } from '@/server/database/client';
import { nextJobs } from '@/server/queue/next-jobs';
import { bearerToken } from '@/server/read-request';
import { waitingItems } from '@/server/review/queue-filter';
import type { Runtime } from '@/server/runtime';
import { type SystemStatus, systemStatus } from './system-status';

/** Its other fields are its labels. */
type Sample = { value: number | boolean } & Record<string, string | number | boolean>;
type Gauge = [name: string, help: string, samples: Sample[]];

function waitOf(lane: Lane): Prisma.Sql {
  return Prisma.sql`
    SELECT ${lane}::text AS lane, coalesce(extract(epoch FROM now() - min(available_at)), 0)::float8 AS value
    FROM (${nextJobs(lane, 1)}) next`;
}

/** Each reads unfinished rows, a minute of finished ones or a small table, so none grows with the history. */
async function projectGauges(db: Db): Promise<Gauge[]> {
  const [jobs, finished, waits, reviews, spend, webhooks] = await Promise.all([
    db.$queryRaw<Sample[]>`
      SELECT slug AS project, stage, status::text, value FROM (
        SELECT project_id, stage, status, count(*)::int AS value FROM generation_jobs
        WHERE status IN ('pending', 'running') GROUP BY status, project_id, stage
        UNION ALL SELECT project_id, stage, status, count(*)::int FROM generation_jobs
        WHERE status = 'blocked' AND resolved_at IS NULL GROUP BY 1, 2, 3
      ) jobs JOIN projects ON id = project_id`,
    db.$queryRaw<Sample[]>`
      SELECT slug AS project, jobs.* FROM projects, LATERAL (
        SELECT stage, status::text, count(*)::int AS value FROM generation_jobs
        WHERE project_id = projects.id AND finished_at > now() - interval '1 minute' GROUP BY 1, 2) jobs`,
    db.$queryRaw<Sample[]>`${Prisma.join(LANES.map(waitOf), ' UNION ALL ')}`,
    db.$queryRaw<Sample[]>`
      SELECT slug AS project, (SELECT count(*)::int ${waitingItems(Prisma.raw('projects.id'))}) AS value FROM projects`,
    db.$queryRaw<{ project: string; dollars: number; tokens: number }[]>`
      SELECT slug AS project, coalesce(dollars, 0) AS dollars, coalesce(unpriced_tokens, 0) AS tokens
      FROM projects JOIN project_settings settings ON settings.project_id = id
      LEFT JOIN daily_spend spend ON spend.project_id = id AND day = (now() AT TIME ZONE time_zone)::date`,
    db.webhook.count({ where: { failures: { gt: 0 } } }),
  ]);
  return [
    ['jobs', 'Jobs that are pending, running or blocked.', jobs],
    ['jobs_finished_last_minute', 'Jobs that ended in the last 60 seconds.', finished],
    ['next_job_wait_seconds', 'How long the next job of a lane has been ready to run.', waits],
    ['reviews_waiting', 'Pages that wait for review.', reviews],
    [
      'spent_today_dollars',
      'Spent or reserved today.',
      spend.map(({ project, dollars }) => ({ project, value: dollars })),
    ],
    [
      'spent_today_unpriced_tokens',
      'The same for models with no price.',
      spend.map(({ project, tokens }) => ({ project, value: tokens })),
    ],
    ['webhooks_failing', 'Webhooks whose news could not be delivered.', [{ value: webhooks }]],
  ];
}

function systemGauges({ queue, workers, providers, machines, database }: SystemStatus): Gauge[] {
  const ofMachines = (field: Exclude<keyof SystemStatus['machines'][0], 'host' | 'takenAt'>): Sample[] =>
    machines.map((machine) => ({ host: machine.host, value: machine[field] }));
  return [
    ['workers', 'Workers that were heard from within a lease.', [{ value: workers.length }]],
    ['queue_paused', '1 while the queue is paused.', [{ value: queue.paused }]],
    [
      'provider_up',
      '0 while a provider is down or stopped.',
      providers.map(({ name, model, state }) => ({
        provider: name,
        model,
        value: state === 'ready' || state === 'slowed',
      })),
    ],
    [
      'provider_calls_in_flight',
      'Model calls that await their answer.',
      providers.map(({ name, model, callsInFlight }) => ({ provider: name, model, value: callsInFlight })),
    ],
    ['database_bytes', 'Size of the database.', [{ value: database.bytes }]],
    ['machine_cpu_ratio', 'Share of all cores in use.', ofMachines('cpuShare')],
    ['machine_memory_used_bytes', 'Memory in use.', ofMachines('memoryUsed')],
    ['machine_memory_size_bytes', 'Memory in all.', ofMachines('memoryTotal')],
    ['machine_disk_used_bytes', 'In use on the disk of the data folder.', ofMachines('diskUsed')],
    ['machine_disk_size_bytes', 'Size of that disk.', ofMachines('diskTotal')],
    ['worker_memory_bytes', 'Memory of the largest worker on a machine.', ofMachines('workerMemory')],
  ];
}

function exposition([name, help, samples]: Gauge): string {
  const lines = samples.map(({ value, ...labels }) => {
    // For printable text, JSON's escapes are Prometheus's.
    const pairs = Object.entries(labels).map(([label, text]) => `${label}=${JSON.stringify(text)}`);
    return `forge_${name}${pairs.length > 0 ? `{${pairs.join(',')}}` : ''} ${Number(value)}\n`;
  });
  return `# HELP forge_${name} ${help}\n# TYPE forge_${name} gauge\n${lines.join('')}`;
}

export async function renderMetrics(runtime: Runtime): Promise<string> {
  const [status, ofProjects] = await Promise.all([systemStatus(runtime), projectGauges(runtime.db)]);
  return [...systemGauges(status), ...ofProjects].map(exposition).join('');
}

/** Answers Prometheus, which shows an API token. */
export async function serveMetrics(runtime: Runtime, request: Request): Promise<Response> {
  const token = bearerToken(request);
  const caller = token ? await callerOfToken(runtime.db, token) : undefined;
  if (!caller || !can(caller.access, 'metrics:read')) {
    return new Response('Send an administrator’s API token for all projects, with the scope metrics:read.\n', {
      status: caller ? 403 : 401,
      headers: { 'www-authenticate': 'Bearer' },
    });
  }
  return new Response(await renderMetrics(runtime), {
    headers: { 'content-type': 'text/plain; version=0.0.4; charset=utf-8', 'cache-control': 'no-store' },
  });
}
