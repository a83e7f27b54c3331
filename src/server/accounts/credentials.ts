import { randomBytes, randomUUID } from 'node:crypto';
import { hashPassword } from 'better-auth/crypto';
import { z } from 'zod';
import { oneLine } from '@/domain/document/plain-text';
import { UserError } from '@/domain/errors';
import { sha256 } from '@/domain/hash';
import type { User } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';

export const tokenSchema = z.string().max(200);
export const nameSchema = z
  .string()
  .max(100, 'Keep the name under 100 characters.')
  .transform(oneLine)
  .pipe(z.string().min(1, 'Give a name.'));
export const emailSchema = z
  .string()
  .max(254)
  .trim()
  .toLowerCase()
  .pipe(z.email('Give an email address such as editor@example.org.'));
export const passwordSchema = z
  .string()
  .min(10, 'Choose a password of at least 10 characters.')
  .max(128, 'Choose a password of at most 128 characters.');

/** A secret to show once, and the hash to keep. */
export function newToken(prefix = ''): { token: string; tokenSha256: string } {
  const token = prefix + randomBytes(24).toString('base64url');
  return { token, tokenSha256: sha256(token) };
}

export function inDays(days: number): Date {
  return new Date(Date.now() + days * 86_400_000);
}

/** Selects the rows that a token still opens. */
export function openedBy(token: string): { tokenSha256: string; expiresAt: { gt: Date } } {
  return { tokenSha256: sha256(token), expiresAt: { gt: new Date() } };
}

export function spentLink(): UserError {
  return new UserError('This link is used, replaced or expired; ask an administrator for a new one.', 'forbidden');
}

export async function createAccount(
  tx: Tx,
  { password, ...person }: Pick<User, 'name' | 'email' | 'isAdministrator'> & { password: string },
): Promise<User> {
  const id = randomUUID();
  const user = await tx.user.create({ data: { id, ...person } });
  await tx.account.create({
    data: { id, userId: id, accountId: id, providerId: 'credential', password: await hashPassword(password) },
  });
  return user;
}

export async function findAccount(tx: Tx, email: string): Promise<User> {
  const user = await tx.user.findUnique({ where: { email } });
  if (!user) throw new UserError(`No account has the address ${email}; check its spelling.`, 'not_found');
  return user;
}

export async function passwordHashOf(tx: Tx, userId: string): Promise<string> {
  return (await tx.account.findFirst({ where: { userId } }))?.password ?? '';
}
