import { z } from 'zod';
import { POLICY } from '@/domain/actor';
import { UserError } from '@/domain/errors';
import { sha256 } from '@/domain/hash';
import type { Db } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';
import { createAccount, emailSchema, nameSchema, passwordSchema, tokenSchema } from './credentials';
import { hasAccounts } from './setup-link';

export const firstAdministratorSchema = z.object({
  token: tokenSchema,
  name: nameSchema,
  email: emailSchema,
  password: passwordSchema,
});

export function createFirstAdministrator(
  db: Db,
  { token, name, email, password }: z.infer<typeof firstAdministratorSchema>,
): Promise<void> {
  return transact(db, POLICY, async (unit) => {
    const { tx } = unit;
    // Of two requests with the same link, the second waits here and then finds nothing to delete.
    const { count } = await tx.setupLink.deleteMany({ where: { tokenSha256: sha256(token) } });
    if (count === 0 || (await hasAccounts(tx))) {
      throw new UserError(
        'This link has been used or replaced; sign in, or open the link that Forge printed when it last started.',
        'forbidden',
      );
    }
    await createAccount(tx, { name, email, password, isAdministrator: true });
    unit.record({ type: 'person.joined', projectId: null, data: { email } });
  });
}
