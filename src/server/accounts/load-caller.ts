import type { Access } from '@/domain/access';
import type { Person } from '@/domain/actor';
import type { Db } from '@/server/database/client';

export interface Caller {
  actor: Person;
  access: Access;
}

/** Read for each request, so that a changed role or a lock applies at once. */
export async function loadCaller(
  db: Db,
  userId: string,
  proof: Pick<Access, 'sessionId' | 'token'>,
): Promise<Caller | undefined> {
  const user = await db.user.findUnique({ where: { id: userId, isLocked: false }, include: { memberships: true } });
  if (!user) return undefined;
  const { id, name, isAdministrator, memberships } = user;
  return { actor: { kind: 'person', id, name }, access: { isAdministrator, memberships, ...proof } };
}
