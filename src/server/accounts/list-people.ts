import type { Membership } from '@/domain/access';
import type { ApiToken, Invitation, Session, SignIn, User } from '@/generated/prisma/client';
import type { Db } from '@/server/database/client';
import { attemptKey, PASSWORD_LIMIT } from './attempts';
import type { Caller } from './load-caller';

const SHOWN_SIGN_INS = 30;

export interface People {
  people: (Pick<User, 'name' | 'email' | 'isAdministrator' | 'isLocked'> & {
    memberships: Membership[];
    /** Wrong passwords have closed the account to new browsers for a while. */
    isThrottled: boolean;
  })[];
  invitations: Omit<Invitation, 'tokenSha256'>[];
}

export interface OwnAccount {
  sessions: (Pick<Session, 'id' | 'userAgent' | 'createdAt'> & { isCurrent: boolean })[];
  tokens: Omit<ApiToken, 'tokenSha256'>[];
  signIns: SignIn[];
  access: Pick<Caller['access'], 'isAdministrator' | 'memberships'>;
}

export async function listPeople(db: Db): Promise<People> {
  const expiresAt = { gt: new Date() };
  const [users, invitations, spent] = await Promise.all([
    db.user.findMany({ include: { memberships: { orderBy: { projectId: 'asc' } } }, orderBy: { name: 'asc' } }),
    db.invitation.findMany({ where: { expiresAt }, omit: { tokenSha256: true }, orderBy: { id: 'desc' } }),
    db.attemptCount.findMany({ where: { expiresAt, attempts: { gte: PASSWORD_LIMIT.most } } }),
  ]);
  const throttled = new Set(spent.map(({ key }) => key));
  return {
    people: users.map((user) => ({ ...user, isThrottled: throttled.has(attemptKey(user.email)) })),
    invitations,
  };
}

export function listSignIns(db: Db, userId: string): Promise<SignIn[]> {
  return db.signIn.findMany({ where: { userId }, orderBy: { id: 'desc' }, take: SHOWN_SIGN_INS });
}

export async function describeOwnAccount(db: Db, { actor, access }: Caller): Promise<OwnAccount> {
  const where = { userId: actor.id, expiresAt: { gt: new Date() } };
  const [sessions, tokens, signIns] = await Promise.all([
    db.session.findMany({
      where,
      select: { id: true, userAgent: true, createdAt: true },
      orderBy: { createdAt: 'desc' },
    }),
    db.apiToken.findMany({ where, omit: { tokenSha256: true }, orderBy: { id: 'desc' } }),
    listSignIns(db, actor.id),
  ]);
  return {
    sessions: sessions.map((session) => ({ ...session, isCurrent: session.id === access.sessionId })),
    tokens,
    signIns,
    access,
  };
}
