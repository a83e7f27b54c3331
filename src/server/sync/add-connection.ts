import { resolve, sep } from 'node:path';
import { UserError } from '@/domain/errors';
import { cleanSettings, nameOfConnection, type Settings } from '@/domain/sync/connections';
import { asJson } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { lockPlan } from '@/server/planning/lock-plan';
import type { Runtime } from '@/server/runtime';
import { seal } from '@/server/sealed';
import { repositoriesFolder } from './connection';
import { startSync } from './start-sync';

export interface NewConnection {
  projectId: number;
  settings: Settings;
  /** A token, a secret access key or an application password. */
  secret?: string;
}

export function sealSecret(secret: string | undefined, runtime: Runtime): string | undefined {
  const text = secret?.trim();
  if (text && /[^ -~]/.test(text)) throw new UserError('The secret holds a line break or an accent; paste it again.');
  return text ? seal(text, runtime.secret) : undefined;
}

/** Connects a target and returns its id. A repository is only analysed: nothing is imported until a person says what. */
export async function addConnection(unit: Unit, runtime: Runtime, input: NewConnection): Promise<number> {
  const { projectId } = input;
  const settings = cleanSettings(input.settings);
  const { kind, address } = settings;
  const name = nameOfConnection(settings);
  const sealedSecret = sealSecret(input.secret, runtime);
  if (!sealedSecret && kind !== 'git') throw new UserError('The secret is missing; paste it in.');
  if (address.startsWith('/') && (resolve(address) + sep).startsWith(repositoriesFolder(runtime.settings) + sep)) {
    throw new UserError('That is one of Forge’s own working copies; name the repository itself.');
  }
  await lockPlan(unit.tx, projectId);
  const others = await unit.tx.connection.findMany({ where: { projectId } });
  const rival = others.find((other) => other.name === name || (kind === 'git' && other.kind === 'git'));
  if (rival)
    throw new UserError(`This project is connected to ${rival.name} already; disconnect that first.`, 'conflict');

  const connection = await unit.tx.connection.create({
    data: { projectId, kind, name, settings: asJson(settings), sealedSecret },
  });
  unit.record({ type: 'connection.added', projectId, data: { connectionId: connection.id, name } });
  if (kind === 'git') await startSync(unit, 'repo_analysis', [{ connection, stage: 'repo_analysis' }]);
  else if (kind === 'bucket') await startSync(unit, 'cdn_setup', [{ connection, stage: 'cdn_setup' }]);
  else await startSync(unit, 'publish', [{ connection, stage: 'wordpress_publish' }]);
  return connection.id;
}
