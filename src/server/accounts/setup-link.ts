import { sha256 } from '@/domain/hash';
import type { Tx } from '@/server/database/client';
import type { Runtime } from '@/server/runtime';
import { newToken } from './credentials';

export async function hasAccounts(db: Tx): Promise<boolean> {
  return (await db.user.count({ take: 1 })) > 0;
}

/** A link that creates the first administrator, in place of any earlier one; none once an account exists. */
export async function issueSetupLink({ db, settings }: Runtime): Promise<string | undefined> {
  if (await hasAccounts(db)) return undefined;
  const { token, tokenSha256 } = newToken();
  await db.setupLink.upsert({ where: { id: 1 }, create: { id: 1, tokenSha256 }, update: { tokenSha256 } });
  return `${settings.consoleUrl}/setup?token=${token}`;
}

export async function isSetupToken(db: Tx, token: string): Promise<boolean> {
  return (await db.setupLink.count({ where: { tokenSha256: sha256(token) } })) > 0;
}
