import { randomUUID } from 'node:crypto';
import { hashPassword } from 'better-auth/crypto';
import { z } from 'zod';
import { oneLine } from '@/domain/document/plain-text';
import { UserError } from '@/domain/errors';
import { sha256 } from '@/domain/hash';
import type { Db } from '@/server/database/client';
import { hasAccounts } from './setup-link';

export const firstAdministratorSchema = z.object({
  token: z.string().max(200),
  name: z
    .string()
    .max(100, 'Keep the name under 100 characters.')
    .transform(oneLine)
    .pipe(z.string().min(1, 'Give your name.')),
  email: z.string().max(254).trim().toLowerCase().pipe(z.email('Give an email address such as editor@example.org.')),
  password: z
    .string()
    .min(10, 'Choose a password of at least 10 characters.')
    .max(128, 'Choose a password of at most 128 characters.'),
});

export function createFirstAdministrator(
  db: Db,
  { token, name, email, password }: z.infer<typeof firstAdministratorSchema>,
): Promise<void> {
  return db.$transaction(async (tx) => {
    // Of two requests with the same link, the second waits here and then finds nothing to delete.
    const { count } = await tx.setupLink.deleteMany({ where: { tokenSha256: sha256(token) } });
    if (count === 0 || (await hasAccounts(tx))) {
      throw new UserError(
        'This link has been used or replaced; sign in, or open the link that Forge printed when it last started.',
        'forbidden',
      );
    }
    const id = randomUUID();
    await tx.user.create({ data: { id, name, email } });
    await tx.account.create({
      data: { id, userId: id, accountId: id, providerId: 'credential', password: await hashPassword(password) },
    });
  });
}
