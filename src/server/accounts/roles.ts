import { z } from 'zod';
import { type Membership, ROLES } from '@/domain/access';
import { unique } from '@/domain/collections';
import { UserError } from '@/domain/errors';
import type { User } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { dropAssignments } from '@/server/review/assign-reviews';
import { attemptKey, forgetAttempts } from './attempts';
import { emailSchema, findAccount } from './credentials';

export const grantSchema = z.object({
  email: emailSchema,
  role: z.enum(ROLES),
  projectId: z.int32().nullish(),
  languages: z.array(z.string().max(40)).max(200).default([]),
});
export type Grant = z.infer<typeof grantSchema>;

/** Changes to people take turns, so that two administrators cannot remove each other at once. */
export async function lockPeople(tx: Tx): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('people'))`;
}

/** The membership that a grant describes, or null for an administrator's. */
export async function checkGrant(tx: Tx, { role, projectId, languages }: Grant): Promise<Membership | null> {
  if (role === 'administrator') return null;
  const known = projectId ? await tx.projectLanguage.findMany({ where: { projectId } }) : [];
  if (!projectId || known.length === 0) throw new UserError('This role belongs to a project; choose one.');
  if (role !== 'reviewer') return { projectId, role, languages: [] };
  if (languages.length === 0 || languages.some((language) => !known.some(({ code }) => code === language))) {
    throw new UserError('A reviewer needs languages of this project; choose at least one.');
  }
  return { projectId, role, languages: unique(languages) };
}

/** Someone else must be left to administer, and the links that this person made would be a way back in. */
async function stepDown(tx: Tx, { id, isAdministrator }: User): Promise<void> {
  if (!isAdministrator) return;
  if ((await tx.user.count({ where: { id: { not: id }, isAdministrator: true, isLocked: false } })) === 0) {
    throw new UserError('This is the only administrator; make someone else one first.', 'conflict');
  }
  await tx.invitation.deleteMany({ where: { invitedBy: id } });
  await tx.passwordReset.deleteMany({ where: { issuedBy: id } });
}

export async function setRole(unit: Unit, { id: userId, email }: User, membership: Membership | null): Promise<void> {
  if (membership) {
    const where = { userId_projectId: { userId, projectId: membership.projectId } };
    await unit.tx.membership.upsert({ where, create: { userId, ...membership }, update: membership });
    await dropAssignments(unit.tx, userId);
  } else {
    await unit.tx.user.update({ where: { id: userId }, data: { isAdministrator: true } });
  }
  const role = membership?.role ?? 'administrator';
  unit.record({ type: 'person.role_changed', projectId: membership?.projectId ?? null, data: { email, role } });
}

/** Takes a person out of a project or, with no project, out of the administrators. */
export async function removeRole(
  unit: Unit,
  { email, projectId }: { email: string; projectId: number | null },
): Promise<void> {
  const { tx } = unit;
  await lockPeople(tx);
  const user = await findAccount(tx, email);
  if (projectId === null) {
    await stepDown(tx, user);
    await tx.user.update({ where: { id: user.id }, data: { isAdministrator: false } });
  } else {
    await tx.membership.deleteMany({ where: { userId: user.id, projectId } });
  }
  await dropAssignments(tx, user.id);
  unit.record({ type: 'person.role_changed', projectId, data: { email, role: null } });
}

/** A locked account keeps its roles, but neither its password nor its tokens open anything. */
export async function setLocked(unit: Unit, { email, isLocked }: { email: string; isLocked: boolean }): Promise<void> {
  const { tx } = unit;
  await lockPeople(tx);
  const user = await findAccount(tx, email);
  if (isLocked) {
    await stepDown(tx, user);
    await tx.session.deleteMany({ where: { userId: user.id } });
  } else {
    await forgetAttempts(tx, attemptKey(email));
  }
  await tx.user.update({ where: { id: user.id }, data: { isLocked } });
  unit.record({ type: isLocked ? 'person.locked' : 'person.unlocked', projectId: null, data: { email } });
}
