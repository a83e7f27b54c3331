import { randomUUID } from 'node:crypto';
import { asJson } from '@/server/database/client';
import type { Runtime } from '@/server/runtime';
import { findNews, type Told } from './find-news';
import { sendNews } from './send-news';

const LEASE_SECONDS = 120;
const LONGEST_PAUSE_SECONDS = 3600;

async function serve(runtime: Runtime, id: number, leaseToken: string, now: Date): Promise<void> {
  const { db, log, settings } = runtime;
  const webhook = await db.webhook.findUnique({ where: { id } });
  const project = webhook && (await db.project.findUnique({ where: { id: webhook.projectId } }));
  if (!project) return;
  const { news, told } = await findNews(runtime, {
    ...webhook,
    told: webhook.told as unknown as Told,
    projectPath: `/p/${project.slug}`,
    now: now.getTime(),
  });
  const delivery = news.length > 0 ? await sendNews(runtime, webhook, project, news) : undefined;
  let outcome: object = { told: asJson(told), failures: 0, dueAt: now };
  if (delivery?.result.lastFault) {
    log.warn({ webhookId: id, reason: delivery.result.lastFault }, 'a webhook failed; it will be tried again');
    const backOff = settings.retryDelays[webhook.failures] ?? LONGEST_PAUSE_SECONDS;
    const seconds = Math.max(backOff, Math.min(delivery.waitSeconds, LONGEST_PAUSE_SECONDS));
    outcome = { failures: webhook.failures + 1, dueAt: new Date(now.getTime() + seconds * 1000) };
  }
  await db.webhook.updateMany({
    where: { id, leaseToken },
    data: { ...delivery?.result, ...outcome, leaseToken: null },
  });
}

/** Tells each webhook, of all projects or of one, what is new. A lease lets only one worker speak to it at a time. */
export async function announceNews(runtime: Runtime, projectId?: number): Promise<void> {
  const leaseToken = randomUUID();
  const due = await runtime.db.$queryRaw<{ id: number; now: Date }[]>`
    WITH due AS MATERIALIZED (
      SELECT id FROM webhooks
      WHERE due_at <= now() AND project_id = coalesce(${projectId ?? null}::integer, project_id)
        AND project_id NOT IN (SELECT project_id FROM archived_projects)
      ORDER BY due_at LIMIT 50 FOR UPDATE SKIP LOCKED
    )
    UPDATE webhooks SET lease_token = ${leaseToken}::uuid, due_at = now() + make_interval(secs => ${LEASE_SECONDS})
    WHERE id IN (SELECT id FROM due) RETURNING id, now()`;
  await Promise.all(due.map(({ id, now }) => serve(runtime, id, leaseToken, now)));
}
