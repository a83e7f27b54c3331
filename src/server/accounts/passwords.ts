import { hashPassword, verifyPassword } from 'better-auth/crypto';
import type { Person } from '@/domain/actor';
import { UserError } from '@/domain/errors';
import { transact, type Unit } from '@/server/database/unit-of-work';
import type { Runtime } from '@/server/runtime';
import { attemptKey, forgetAttempts, PASSWORD_LIMIT, takeAttempt } from './attempts';
import { issuePass } from './browser-pass';
import { findAccount, inDays, newToken, openedBy, passwordHashOf, spentLink } from './credentials';

/** What a browser needs, beside the new password, to sign in even while a stranger is guessing. */
export interface Entry {
  email: string;
  pass: string;
}

/** Ends every session and reset link, since they may be in the wrong hands. */
async function setPassword(unit: Unit, userId: string, password: string): Promise<void> {
  const { tx } = unit;
  await tx.account.updateMany({ where: { userId }, data: { password: await hashPassword(password) } });
  await tx.session.deleteMany({ where: { userId } });
  await tx.passwordReset.deleteMany({ where: { userId } });
  const { email } = await tx.user.findUniqueOrThrow({ where: { id: userId } });
  unit.record({ type: 'person.password_changed', projectId: null, data: { email } });
}

async function entryOf(runtime: Runtime, userId: string): Promise<Entry> {
  const { email } = await runtime.db.user.findUniqueOrThrow({ where: { id: userId } });
  await forgetAttempts(runtime.db, attemptKey(email));
  return { email, pass: await issuePass(runtime, userId) };
}

/** A link that works once, for a day, in place of any earlier one. The old password works until it is used. */
export async function issueResetLink(unit: Unit, consoleUrl: string, email: string): Promise<string> {
  const { id: userId } = await findAccount(unit.tx, email);
  const { token, tokenSha256 } = newToken();
  const link = { tokenSha256, issuedBy: unit.actor.kind === 'person' ? unit.actor.id : null, expiresAt: inDays(1) };
  await unit.tx.passwordReset.upsert({ where: { userId }, create: { userId, ...link }, update: link });
  unit.record({ type: 'person.reset_issued', projectId: null, data: { email } });
  return `${consoleUrl}/reset?token=${token}`;
}

export async function resetPassword(
  runtime: Runtime,
  { token, password }: { token: string; password: string },
): Promise<Entry> {
  const { db } = runtime;
  const link = await db.passwordReset.findFirst({ where: openedBy(token) });
  if (!link) throw spentLink();
  const { id, name } = await db.user.findUniqueOrThrow({ where: { id: link.userId } });
  await transact(db, { kind: 'person', id, name }, async (unit) => {
    if ((await unit.tx.passwordReset.deleteMany({ where: openedBy(token) })).count === 0) throw spentLink();
    await setPassword(unit, id, password);
    await unit.tx.apiToken.deleteMany({ where: { userId: id } });
  });
  return entryOf(runtime, id);
}

export async function changePassword(
  runtime: Runtime,
  person: Person,
  { current, password }: { current: string; password: string },
): Promise<Entry> {
  const { db } = runtime;
  const userId = person.id;
  if (!(await takeAttempt(db, userId, PASSWORD_LIMIT))) {
    throw new UserError('There have been too many attempts; wait 15 minutes and try again.', 'forbidden');
  }
  if (!(await verifyPassword({ hash: await passwordHashOf(db, userId), password: current }))) {
    throw new UserError('The present password is wrong; check it and try again.');
  }
  await forgetAttempts(db, userId);
  await transact(db, person, (unit) => setPassword(unit, userId, password));
  return entryOf(runtime, userId);
}
