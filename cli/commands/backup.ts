import { MIGRATIONS_FOLDER } from '@cli/package-root';
import { hasCluster } from '@cli/postgres/cluster';
import { watchForShutdown } from '@cli/shutdown';
import { withDatabase, withRuntime } from '@cli/with-runtime';
import { POLICY } from '@/domain/actor';
import { UserError } from '@/domain/errors';
import { restoreBackup } from '@/server/backup/restore-backup';
import { secretCheck, writeBackup } from '@/server/backup/write-backup';
import { transact } from '@/server/database/unit-of-work';
import { queueRelease } from '@/server/publishing/mark-for-release';
import { secretOf } from '@/server/runtime';
import { readSettings } from '@/server/settings';

export async function backup(file: string): Promise<void> {
  const settings = readSettings();
  if (!settings.databaseUrl && !hasCluster(settings.home)) {
    throw new UserError(`There is no database in ${settings.home}; set FORGE_HOME or DATABASE_URL as for forge start.`);
  }
  const { signal } = watchForShutdown();
  // Not migrated, so that a backup taken before an upgrade is one to go back to.
  await withDatabase(settings, (databaseUrl) => writeBackup({ databaseUrl, secret: secretOf(settings) }, file, signal));
  console.log(
    `Wrote ${file}. Its keys are encrypted with Forge’s secret, which is not in it; keep a copy of that too.`,
  );
}

export async function restore(file: string, { replace = false }: { replace?: boolean }): Promise<void> {
  const settings = readSettings();
  await withDatabase(settings, async (databaseUrl) => {
    const header = await restoreBackup({ databaseUrl, file, replace, migrationsFolder: MIGRATIONS_FOLDER });
    await withRuntime({ ...settings, databaseUrl }, async ({ db, secret }) => {
      // The sites on disk are made again from the database.
      await transact(db, POLICY, async (unit) => {
        for (const { id } of await unit.tx.project.findMany()) queueRelease(unit, id);
      });
      console.log(`Restored the backup of ${header.takenAt}.`);
      if (header.leftOut.length > 0) console.log(`Left out, as not Forge’s tables: ${header.leftOut.join(', ')}.`);
      if (header.secretCheck === secretCheck(secret)) return;
      console.log(
        'Its keys were encrypted with another secret; set FORGE_SECRET to that one, or enter the keys again.',
      );
    });
  });
}
