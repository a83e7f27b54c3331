import { z } from 'zod';
import { unique } from '@/domain/collections';
import { oneLine } from '@/domain/document/plain-text';
import { found, UserError } from '@/domain/errors';
import { TOPIC_NAMES } from '@/domain/notifications/topics';
import { resolveAddress } from '@/domain/sources/address';
import { isAllowedHost } from '@/domain/sources/private-address';
import type { Webhook } from '@/generated/prisma/client';
import { asJson, type Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import type { Runtime } from '@/server/runtime';
import { seal } from '@/server/sealed';
import { loadCrawlerSettings } from '@/server/sources/crawler-settings';
import { toldAtFirst } from './find-news';
import { type Delivery, sendNews } from './send-news';

const MOST_WEBHOOKS = 10;

export const webhookSchema = z.object({
  /** Left out for a new one. */
  id: z.int32().optional(),
  name: z
    .string()
    .max(80, 'Keep the name under 80 characters.')
    .transform(oneLine)
    .pipe(z.string().min(1, 'Name the webhook, such as after its channel.')),
  /** Empty keeps the saved one. */
  url: z.string().trim().max(2000, 'The address is too long; copy it again.').default(''),
  topics: z.array(z.enum(TOPIC_NAMES)).min(1, 'Choose at least one thing to announce.').max(20).transform(unique),
});

interface OfProject {
  projectId: number;
  id: number;
}

export type WebhookView = Omit<Webhook, 'sealedUrl' | 'told' | 'leaseToken'>;

export function listWebhooks(db: Tx, projectId: number): Promise<WebhookView[]> {
  return db.webhook.findMany({
    where: { projectId },
    omit: { sealedUrl: true, told: true, leaseToken: true },
    orderBy: { id: 'asc' },
  });
}

async function findWebhook(db: Tx, { projectId, id }: OfProject): Promise<Webhook> {
  return found(await db.webhook.findFirst({ where: { projectId, id } }), 'webhook');
}

async function sealAddress(tx: Tx, typed: string, secret: string): Promise<{ sealedUrl: string; host: string }> {
  const url = URL.parse(typed);
  if (!url || !resolveAddress(typed) || url.username || url.password) {
    throw new UserError('Give the webhook’s whole address, such as https://hooks.slack.com/services/…, with no login.');
  }
  if (url.protocol === 'http:' && !isAllowedHost(url, (await loadCrawlerSettings(tx)).allowedHosts)) {
    throw new UserError(
      `The address is a secret, which http:// would show; use https://, or allow ${url.host} in the crawler’s settings under Sources.`,
    );
  }
  return { sealedUrl: seal(url.href, secret), host: url.host };
}

export async function saveWebhook(
  unit: Unit,
  secret: string,
  { projectId, id, name, url, topics }: z.infer<typeof webhookSchema> & { projectId: number },
): Promise<void> {
  const { tx } = unit;
  if (id === undefined) {
    if ((await tx.webhook.count({ where: { projectId } })) >= MOST_WEBHOOKS) {
      throw new UserError(`A project can have ${MOST_WEBHOOKS} webhooks at most; remove one.`);
    }
    const told = asJson(await toldAtFirst(tx, projectId));
    await tx.webhook.create({ data: { projectId, name, topics, told, ...(await sealAddress(tx, url, secret)) } });
  } else {
    await findWebhook(tx, { projectId, id });
    const address = url && { ...(await sealAddress(tx, url, secret)), lastSentAt: null, lastFault: null };
    await tx.webhook.update({ where: { id }, data: { name, topics, ...address } });
    await endPause(tx, id);
  }
  unit.record({ type: 'webhook.saved', projectId, data: { name } });
}

/** What could not be delivered is tried again at once, unless a worker is at it. */
async function endPause(tx: Tx, id: number): Promise<void> {
  await tx.$executeRaw`UPDATE webhooks SET failures = 0, due_at = now() WHERE id = ${id} AND lease_token IS NULL`;
}

export async function removeWebhook(unit: Unit, input: OfProject): Promise<void> {
  const { id, name, projectId } = await findWebhook(unit.tx, input);
  await unit.tx.webhook.delete({ where: { id } });
  unit.record({ type: 'webhook.removed', projectId, data: { name } });
}

export async function testWebhook(runtime: Runtime, input: OfProject): Promise<Delivery['result']> {
  const { db, settings } = runtime;
  const webhook = await findWebhook(db, input);
  const project = await db.project.findUniqueOrThrow({ where: { id: input.projectId } });
  const url = `${settings.consoleUrl}/p/${project.slug}/settings/notifications`;
  const { result } = await sendNews(runtime, webhook, project, [
    { topic: 'test', text: 'This is a test from Forge.', url },
  ]);
  await db.webhook.updateMany({ where: { id: webhook.id }, data: result });
  if (!result.lastFault) await endPause(db, webhook.id);
  return result;
}
