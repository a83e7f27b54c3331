import { randomBytes } from 'node:crypto';
import { cleanLayout, connectionSettings, type Layout } from '@/domain/sync/connections';
import { TARGET_FAILED } from '@/domain/sync/jobs';
import { UserError } from '@/domain/errors';
import { asJson } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { wakeJobs } from '@/server/queue/wake-jobs';
import type { Runtime } from '@/server/runtime';
import { seal } from '@/server/sealed';
import { sealSecret } from './add-connection';
import { type Connection, type ConnectionKey, loadConnection } from './connection';
import { queuePublishBatch } from './queue-delivery';
import { queueOpenMessages, queuePoll, startSync } from './start-sync';

/** The address is not among them: a stored secret must never be sent to another host. */
export interface ConnectionChange extends ConnectionKey {
  options?: { user?: string; writes?: string; status?: string; languages?: string[] };
  secret?: string;
  isPaused?: boolean;
}

/** Tries at once whatever is unfinished. */
export async function retryConnection(unit: Unit, connection: Connection): Promise<void> {
  await wakeJobs(unit.tx, { projectId: connection.projectId, codes: [TARGET_FAILED] });
  await queueOpenMessages(unit, connection, true);
  queuePoll(unit, connection);
}

export async function changeConnection(unit: Unit, runtime: Runtime, change: ConnectionChange): Promise<void> {
  const connection = await loadConnection(unit.tx, change);
  const { id, projectId, name } = connection;
  const settings = connectionSettings.safeParse({ ...connection.settings, ...change.options });
  if (!settings.success) throw new UserError(settings.error.issues[0]!.message);
  const { isPaused } = await unit.tx.connection.update({
    where: { id },
    data: {
      settings: asJson(settings.data),
      sealedSecret: sealSecret(change.secret, runtime),
      isPaused: change.isPaused,
      // What was offered one way is to be written the other way now.
      delivered: change.options?.writes && '',
    },
  });
  unit.record({ type: 'connection.changed', projectId, data: { connectionId: id, name } });
  if (isPaused) return;
  await retryConnection(unit, connection);
  queuePublishBatch(unit, projectId);
}

/** Says which of a repository's files are synced, and imports them. */
export async function chooseLayout(unit: Unit, input: ConnectionKey & { layout: Layout }): Promise<void> {
  const connection = await loadConnection(unit.tx, input);
  const { id, projectId, name, kind } = connection;
  if (kind !== 'git') throw new UserError('Only a repository has files to choose.');
  await unit.tx.connection.update({ where: { id }, data: { layout: asJson(cleanLayout(input.layout)) } });
  unit.record({ type: 'connection.changed', projectId, data: { connectionId: id, name } });
  await startSync(unit, connection.readCommit ? 'full_sync' : 'initial_import', [{ connection, stage: 'sync_start' }]);
}

/** Makes the secret that signs a repository's webhook, in place of any earlier one. It is shown this once. */
export async function renewWebhookSecret(unit: Unit, runtime: Runtime, key: ConnectionKey): Promise<string> {
  const { id, projectId, name } = await loadConnection(unit.tx, key);
  const secret = randomBytes(24).toString('hex');
  await unit.tx.connection.update({ where: { id }, data: { sealedWebhookSecret: seal(secret, runtime.secret) } });
  unit.record({ type: 'connection.changed', projectId, data: { connectionId: id, name } });
  return secret;
}
