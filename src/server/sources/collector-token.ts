import { randomBytes } from 'node:crypto';
import { UserError } from '@/domain/errors';
import { sha256 } from '@/domain/hash';
import type { Source } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { lockSource } from './source';

interface Collector {
  projectId: number;
  sourceId: number;
}

async function setToken(unit: Unit, { projectId, sourceId }: Collector, token: string | null): Promise<void> {
  const { kind, name } = await lockSource(unit.tx, projectId, sourceId);
  if (kind !== 'collector') throw new UserError('Only a collector has a token; add a collector.');
  await unit.tx.source.update({ where: { id: sourceId }, data: { tokenSha256: token && sha256(token) } });
  unit.record({ type: token ? 'source.token_issued' : 'source.token_revoked', projectId, data: { sourceId, name } });
}

/** A new token, which ends the old one. Only its hash is kept. */
export async function issueToken(unit: Unit, collector: Collector): Promise<string> {
  const token = `forge_collector_${randomBytes(24).toString('base64url')}`;
  await setToken(unit, collector, token);
  return token;
}

export function revokeToken(unit: Unit, collector: Collector): Promise<void> {
  return setToken(unit, collector, null);
}

export function findCollector(tx: Tx, token: string): Promise<Source | null> {
  return tx.source.findUnique({ where: { tokenSha256: sha256(token) } });
}
