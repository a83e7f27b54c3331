import { join } from 'node:path';
import { found, UserError } from '@/domain/errors';
import type { Analysis, ConnectionKind, Layout, SettingsOf } from '@/domain/sync/connections';
import type { Connection as Row } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';
import { unseal } from '@/server/sealed';
import type { Settings } from '@/server/settings';

/** A stored connection, with its JSON columns typed. */
export type Connection<Kind extends ConnectionKind = ConnectionKind> = Omit<Row, 'settings' | 'layout' | 'analysis'> & {
  settings: SettingsOf<Kind>;
  layout: Layout | null;
  analysis: Analysis | null;
};

export interface ConnectionKey {
  projectId: number;
  connectionId: number;
}

export function asConnection(row: Row): Connection {
  return row as unknown as Connection;
}

export async function loadConnection(tx: Tx, { projectId, connectionId }: ConnectionKey): Promise<Connection> {
  return asConnection(found(await tx.connection.findFirst({ where: { id: connectionId, projectId } }), 'connection'));
}

export function secretOf({ sealedSecret }: Connection, serverSecret: string): string {
  const secret = sealedSecret === null ? '' : unseal(sealedSecret, serverSecret);
  if (secret === undefined) {
    throw new UserError('This connection’s secret was stored under another FORGE_SECRET; enter it again.');
  }
  return secret;
}

/** Where this machine keeps its copies of repositories. They can be fetched again at any time. */
export function repositoriesFolder({ home }: Pick<Settings, 'home'>): string {
  return join(home, 'repositories');
}
