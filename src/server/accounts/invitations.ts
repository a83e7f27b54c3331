import { z } from 'zod';
import { POLICY, type Person } from '@/domain/actor';
import type { Db } from '@/server/database/client';
import { transact, type Unit } from '@/server/database/unit-of-work';
import {
  createAccount,
  inDays,
  nameSchema,
  newToken,
  openedBy,
  passwordSchema,
  spentLink,
  tokenSchema,
} from './credentials';
import { checkGrant, type Grant, lockPeople, setRole } from './roles';

const INVITATION_DAYS = 7;

export const joiningSchema = z.object({ token: tokenSchema, name: nameSchema, password: passwordSchema });

/**
 * Gives a role. An address with an account has it at once. Any other gets a link, which replaces its earlier link and
 * brings all the roles that it has been invited to.
 */
export async function grantRole(
  unit: Unit,
  inviter: Person,
  consoleUrl: string,
  wanted: Grant,
): Promise<string | null> {
  const { tx } = unit;
  await lockPeople(tx);
  const { email } = wanted;
  const place = await checkGrant(tx, wanted);
  const user = await tx.user.findUnique({ where: { email } });
  if (user) {
    await setRole(unit, user, place);
    return null;
  }
  const { token, tokenSha256 } = newToken();
  // Whoever holds the link answers for every role that it brings, and it ends with their own.
  const link = { tokenSha256, expiresAt: inDays(INVITATION_DAYS), invitedBy: inviter.id };
  const projectId = place?.projectId ?? null;
  await tx.invitation.deleteMany({ where: { OR: [{ email, projectId }, { expiresAt: { lt: new Date() } }] } });
  await tx.invitation.updateMany({ where: { email }, data: link });
  await tx.invitation.create({ data: { email, languages: [], ...place, ...link } });
  unit.record({ type: 'person.invited', projectId, data: { email, role: wanted.role } });
  return `${consoleUrl}/join?token=${token}`;
}

export async function withdrawInvitation(unit: Unit, { id }: { id: number }): Promise<void> {
  const invitation = await unit.tx.invitation.findUnique({ where: { id } });
  if (!invitation) return;
  const { projectId, email } = invitation;
  await unit.tx.invitation.deleteMany({ where: { id } });
  unit.record({ type: 'person.invitation_withdrawn', projectId, data: { email } });
}

/** Makes the account that a link invites, and returns its address. */
export function acceptInvitation(db: Db, { token, name, password }: z.infer<typeof joiningSchema>): Promise<string> {
  return transact(db, POLICY, async (unit) => {
    const { tx } = unit;
    await lockPeople(tx);
    const invitations = await tx.invitation.findMany({ where: openedBy(token) });
    if (!invitations[0]) throw spentLink();
    const { email } = invitations[0];
    await tx.invitation.deleteMany({ where: { email } });
    const isAdministrator = invitations.some(({ role }) => role === null);
    const { id: userId } = await createAccount(tx, { name, email, password, isAdministrator });
    await tx.membership.createMany({
      data: invitations.flatMap(({ projectId, role, languages }) =>
        role ? [{ userId, projectId: projectId!, role, languages }] : [],
      ),
    });
    unit.record({ type: 'person.joined', projectId: null, data: { email } });
    return email;
  });
}
