import { spawnSync } from 'node:child_process';
import { chmodSync, statSync } from 'node:fs';
import { UserError } from '@/domain/errors';

export interface Account {
  uid: number;
  gid: number;
}

/** Whom the server runs as when Forge runs as root, which PostgreSQL refuses to be. */
export function serverAccount(home: string, cluster: string): Account | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const owner = statSync(cluster, { throwIfNoEntry: false });
  const account = owner?.uid ? { uid: owner.uid, gid: owner.gid } : (lookUp('postgres') ?? lookUp('nobody'));
  if (!account) throw new UserError('PostgreSQL cannot run as root; add a user named postgres, or set DATABASE_URL.');
  // Others may pass through the folder, but not list it.
  chmodSync(home, statSync(home).mode | 0o011);
  if (spawnSync('test', ['-x', home], { ...account, cwd: '/' }).status !== 0) {
    throw new UserError(
      `PostgreSQL cannot run as root, and its own user may not enter the folders above ${home}; set FORGE_HOME to a place such as /var/lib/forge.`,
    );
  }
  return account;
}

function lookUp(name: string): Account | undefined {
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(spawnSync('id', [flag, name], { encoding: 'utf8' }).stdout));
  return uid && gid ? { uid, gid } : undefined;
}
