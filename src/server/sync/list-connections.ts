import { keyOfTerm } from '@/domain/glossary/term';
import { stateOf, type SyncState } from '@/domain/sync/history';
import { loadGlossary } from '@/server/glossary/load-glossary';
import type { Runtime } from '@/server/runtime';
import { asConnection, type Connection } from './connection';
import { findDeliverableSite } from './deliverables';

/** Never a secret. */
export interface ShownConnection extends Pick<
  Connection,
  'id' | 'name' | 'settings' | 'layout' | 'analysis' | 'isPaused'
> {
  state: SyncState;
  /** Why it has stopped, or delivers less than one would expect. */
  problem: string | null;
  lastSyncedAt: Date | null;
  webhookUrl: string;
  hasWebhook: boolean;
  /** Posts or files that someone has changed at the target. */
  held: number;
}

export async function listConnections(
  { db, settings: { consoleUrl } }: Runtime,
  projectId: number,
): Promise<{ connections: ShownConnection[]; conflicts: number }> {
  const rows = await db.connection.findMany({
    where: { projectId },
    include: { messages: { where: { finishedAt: null }, orderBy: { id: 'desc' }, take: 50 } },
    orderBy: { id: 'asc' },
  });
  const ofThese = { connectionId: { in: rows.map(({ id }) => id) } };
  const [finished, posts, objects, site, glossary, conflicts] = await Promise.all([
    db.syncMessage.groupBy({ by: ['connectionId'], where: ofThese, _max: { finishedAt: true } }),
    db.wordpressPost.groupBy({ by: ['connectionId'], where: { ...ofThese, isHeld: true }, _count: true }),
    db.deliveredObject.groupBy({ by: ['connectionId'], where: { ...ofThese, isHeld: true }, _count: true }),
    rows.some(({ kind }) => kind === 'bucket') ? findDeliverableSite(db, projectId) : undefined,
    loadGlossary(db, projectId),
    db.page.count({ where: { projectId, status: 'conflict' } }),
  ]);
  const known = new Set(glossary.map(({ term }) => keyOfTerm(term)));

  const connections = rows.map(({ messages, ...row }) => {
    const { id, kind, name, key, settings, layout, analysis, isPaused, notice } = asConnection(row);
    const failure = messages.find((message) => message.failure)?.failure;
    return {
      id,
      name,
      settings,
      layout,
      analysis: analysis && { ...analysis, terms: analysis.terms.filter(({ term }) => !known.has(keyOfTerm(term))) },
      isPaused,
      state: stateOf(messages),
      problem: failure ?? notice ?? (kind === 'bucket' ? site?.reason : null) ?? null,
      lastSyncedAt: finished.find(({ connectionId }) => connectionId === id)?._max.finishedAt ?? null,
      webhookUrl: `${consoleUrl}/api/webhooks/${key}`,
      hasWebhook: row.sealedWebhookSecret !== null,
      held: [...posts, ...objects].find(({ connectionId }) => connectionId === id)?._count ?? 0,
    };
  });
  return { connections, conflicts };
}
