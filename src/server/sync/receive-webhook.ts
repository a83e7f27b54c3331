import { createHmac, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import { POLICY } from '@/domain/actor';
import { TARGET_FAILED } from '@/domain/sync/jobs';
import { transact, type Unit } from '@/server/database/unit-of-work';
import { wakeJobs } from '@/server/queue/wake-jobs';
import { bodyUpTo } from '@/server/read-request';
import type { Runtime } from '@/server/runtime';
import { unseal } from '@/server/sealed';
import { asConnection, type Connection } from './connection';
import { startSync } from './start-sync';

/** GitHub's own limit. */
const MAX_BODY_BYTES = 25 * 1024 * 1024;

const push = z.object({
  ref: z.string(),
  after: z.string(),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
});

const answer = (status: number, text: string): Response => new Response(`${text}\n`, { status });

/** Starts an incremental sync, unless one that has not begun will see the push anyway. */
export async function syncPush(unit: Unit, connection: Connection, startedBy: string): Promise<void> {
  const stage = 'repo_push_sync';
  const waiting = await unit.tx.syncMessage.count({ where: { connectionId: connection.id, stage, startedAt: null } });
  await wakeJobs(unit.tx, { projectId: connection.projectId, codes: [TARGET_FAILED] });
  if (waiting === 0) await startSync(unit, 'incremental_sync', [{ connection, stage }], startedBy);
}

function isSigned(body: Buffer, signature: string | null, secret: string): boolean {
  const expected = Buffer.from(`sha256=${createHmac('sha256', secret).update(body).digest('hex')}`);
  const given = Buffer.from(signature ?? '');
  return given.length === expected.length && timingSafeEqual(given, expected);
}

/** GitHub sends JSON, or by default a form whose one field holds it. */
function readPush(body: string): z.infer<typeof push> | undefined {
  try {
    return push.parse(JSON.parse(body.startsWith('payload=') ? new URLSearchParams(body).get('payload')! : body));
  } catch {
    return undefined;
  }
}

/** Answers a push webhook at once. Its list of files is not trusted: the worker asks Git what has changed. */
export async function receiveWebhook(runtime: Runtime, key: string, request: Request): Promise<Response> {
  const row = /^\w{32}$/.test(key) ? await runtime.db.connection.findFirst({ where: { key, kind: 'git' } }) : null;
  const secret = row?.sealedWebhookSecret && unseal(row.sealedWebhookSecret, runtime.secret);
  if (!row || !secret) return answer(404, 'There is no such webhook; copy its address from the Sync screen.');
  const body = await bodyUpTo(request, MAX_BODY_BYTES);
  if (!body) return answer(413, 'The body is larger than 25 MB.');
  if (!isSigned(body, request.headers.get('x-hub-signature-256'), secret)) {
    return answer(401, 'The signature is wrong; make a new secret on the Sync screen and enter it here.');
  }
  if (request.headers.get('x-github-event') !== 'push') return answer(200, 'Signed correctly; only pushes are used.');
  const event = readPush(body.toString());
  if (!event) return answer(400, 'The body is not a push event.');

  const connection = asConnection(row) as Connection<'git'>;
  const branch = connection.settings.branch || event.repository?.default_branch;
  if (branch && event.ref !== `refs/heads/${branch}`) return answer(200, 'This branch is not synced.');
  if (connection.isPaused || !connection.layout) return answer(200, 'The connection is not syncing.');
  if (event.after === connection.readCommit) return answer(200, 'This commit is synced already.');
  await transact(runtime.db, POLICY, (unit) => syncPush(unit, connection, 'Webhook'));
  return answer(202, 'Queued.');
}
