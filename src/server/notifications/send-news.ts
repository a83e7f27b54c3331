import { messageOf } from '@/domain/errors';
import { diagnostic } from '@/domain/models/diagnostic';
import { type News, slackMessage } from '@/domain/notifications/message';
import type { Project, Webhook } from '@/generated/prisma/client';
import type { Runtime } from '@/server/runtime';
import { unseal } from '@/server/sealed';
import { loadCrawlerSettings } from '@/server/sources/crawler-settings';
import { guardedFetch, type Reply } from '@/server/sources/guarded-fetch';

export interface Delivery {
  /** For the webhook's row. */
  result: { lastSentAt: Date; lastText: string; lastFault: string | null };
  /** The pause that the receiver asked for. */
  waitSeconds: number;
}

const PATIENCE_MS = 10_000;

function faultOf({ url, status, bytes, headers }: Reply): string | null {
  if (status < 300) return null;
  const { host, pathname, searchParams } = new URL(url);
  // Error pages like to quote the path, which is the secret.
  const secrets = [...pathname.split('/'), ...searchParams.values()];
  const words = headers.get('content-type')?.includes('html') && bytes.includes('<') ? '' : bytes.toString();
  const answer = `${host} answered ${status}${words.trim() && ` (${diagnostic(words, secrets)})`}`;
  return status === 429 || status >= 500 ? `${answer}.` : `${answer}; check the address, and enter it again.`;
}

/** One attempt. A failure comes back in words that hold no more of the address than its host. */
export async function sendNews(
  { db, secret }: Runtime,
  webhook: Pick<Webhook, 'sealedUrl'>,
  project: Project,
  news: readonly News[],
): Promise<Delivery> {
  const ended = (lastFault: string | null, waitSeconds = 0): Delivery => ({
    result: { lastSentAt: new Date(), lastText: news.map(({ text }) => text).join('\n'), lastFault },
    waitSeconds,
  });
  const url = unseal(webhook.sealedUrl, secret);
  if (!url)
    return ended('The address was saved under another secret; set FORGE_SECRET to that one, or enter it again.');
  return guardedFetch(url, {
    userAgent: 'Forge',
    allowedHosts: (await loadCrawlerSettings(db)).allowedHosts,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(slackMessage(project, news)),
    maxBytes: 2000,
    truncates: true,
    timeoutMs: PATIENCE_MS,
  }).then(
    (reply) => ended(faultOf(reply), Number(reply.headers.get('retry-after')) || 0),
    (error: unknown) => ended(messageOf(error)),
  );
}
