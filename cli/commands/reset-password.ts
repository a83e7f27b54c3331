import { withRuntime } from '@cli/with-runtime';
import { POLICY } from '@/domain/actor';
import { issueResetLink } from '@/server/accounts/passwords';
import { setLocked } from '@/server/accounts/roles';
import { transact } from '@/server/database/unit-of-work';
import { readSettings } from '@/server/settings';

export async function resetPassword(typed: string): Promise<void> {
  const email = typed.trim().toLowerCase();
  const link = await withRuntime(readSettings(), ({ db, settings }) =>
    transact(db, POLICY, async (unit) => {
      await setLocked(unit, { email, isLocked: false });
      return issueResetLink(unit, settings.consoleUrl, email);
    }),
  );
  console.error('Open this link while Forge is running. It works once, for a day.');
  console.log(link);
}
