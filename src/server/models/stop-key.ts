import { POLICY } from '@/domain/actor';
import { transact } from '@/server/database/unit-of-work';
import type { Runtime } from '@/server/runtime';
import type { Key, Provider } from './load-providers';

/** Takes a key out of use, and its provider too if no other key is left. However many calls find out, it is noted once. */
export async function stopKey(
  runtime: Runtime,
  provider: Provider,
  key: Key | undefined,
  reason: string,
): Promise<void> {
  const data = { name: provider.name, reason };
  await transact(runtime.db, POLICY, async (unit) => {
    const { tx } = unit;
    if (key?.id !== undefined) {
      const { count } = await tx.apiKey.updateMany({
        where: { id: key.id, stopReason: null },
        data: { stopReason: reason },
      });
      if (count === 0) return;
      if ((await tx.apiKey.count({ where: { providerId: provider.id, stopReason: null } })) > 0) {
        return unit.record({ type: 'provider.key_stopped', projectId: null, data });
      }
    }
    const { count } = await tx.providerHealth.updateMany({
      where: { provider: provider.ref, stopReason: null },
      data: { stopReason: reason },
    });
    if (count > 0) unit.record({ type: 'provider.stopped', projectId: null, data });
  });
}
