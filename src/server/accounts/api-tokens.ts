import { z } from 'zod';
import { SCOPES, visibleProjectIds } from '@/domain/access';
import { found } from '@/domain/errors';
import type { Db } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { inDays, nameSchema, newToken, openedBy } from './credentials';
import { type Caller, loadCaller } from './load-caller';

export const TOKEN_PREFIX = 'forge_api_';
const USE_PRECISION_MS = 60_000;

export const newTokenSchema = z.object({
  name: nameSchema,
  scopes: z.array(z.enum(SCOPES)).min(1, 'Choose at least one scope.').max(SCOPES.length),
  projectId: z.int32().nullable(),
  days: z.int().min(1).max(365),
});

/** Only the token's hash is kept. */
export async function createToken(
  unit: Unit,
  { actor, access }: Caller,
  { days, ...input }: z.infer<typeof newTokenSchema>,
): Promise<string> {
  if (input.projectId !== null) {
    found(
      await unit.tx.project.findFirst({ where: { id: { equals: input.projectId, in: visibleProjectIds(access) } } }),
      'project',
    );
  }
  const { token, tokenSha256 } = newToken(TOKEN_PREFIX);
  await unit.tx.apiToken.create({ data: { ...input, userId: actor.id, tokenSha256, expiresAt: inDays(days) } });
  unit.record({ type: 'person.token_created', projectId: null, data: { name: input.name } });
  return token;
}

export async function revokeToken(unit: Unit, own: { id: number; userId: string }): Promise<{ count: number }> {
  const token = await unit.tx.apiToken.findFirst({ where: own });
  if (token) unit.record({ type: 'person.token_revoked', projectId: null, data: { name: token.name } });
  return unit.tx.apiToken.deleteMany({ where: own });
}

export async function callerOfToken(db: Db, secret: string): Promise<Caller | undefined> {
  const token = await db.apiToken.findFirst({ where: openedBy(secret) });
  if (!token) return undefined;
  if (Date.now() - Number(token.usedAt) > USE_PRECISION_MS) {
    await db.apiToken.updateMany({ where: { id: token.id }, data: { usedAt: new Date() } });
  }
  return loadCaller(db, token.userId, { token });
}
