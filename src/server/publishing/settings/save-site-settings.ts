import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { UserError } from '@/domain/errors';
import { parseBaseUrl } from '@/domain/site/base-url';
import type { Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { markSiteForRelease } from '@/server/publishing/mark-for-release';

const CAP_RULE = 'The daily cap is a whole number from 1 to 1,000,000; leave it empty for no cap.';

export const siteChangesSchema = z.object({
  /** Empty addresses the site to the preview. */
  baseUrl: z.string().max(1000).optional(),
  timeZone: z.string().trim().max(100).optional(),
  dailyCap: z.int(CAP_RULE).min(1, CAP_RULE).max(1_000_000, CAP_RULE).nullable().optional(),
  pingsIndexNow: z.boolean().optional(),
});

/** PostgreSQL counts the days and Node writes the dates, so both must know the zone. */
async function knownTimeZone(db: Tx, typed: string): Promise<string> {
  const [zone] = await db.$queryRaw<
    { name: string }[]
  >`SELECT name FROM pg_timezone_names WHERE lower(name) = lower(${typed})`;
  try {
    new Intl.DateTimeFormat('en', { timeZone: zone?.name ?? '' }).format();
    return zone!.name;
  } catch {
    throw new UserError(`"${typed}" is not a time zone; use a name such as Europe/Paris or UTC.`);
  }
}

export async function saveSiteSettings(
  unit: Unit,
  input: { projectId: number } & z.infer<typeof siteChangesSchema>,
): Promise<void> {
  const { projectId, dailyCap, pingsIndexNow } = input;
  const baseUrl = input.baseUrl === undefined ? undefined : input.baseUrl.trim() ? parseBaseUrl(input.baseUrl) : null;
  const timeZone = input.timeZone === undefined ? undefined : await knownTimeZone(unit.tx, input.timeZone);
  await unit.tx.projectSettings.update({ where: { projectId }, data: { baseUrl, timeZone, dailyCap } });
  if (pingsIndexNow !== undefined) {
    await unit.tx.$executeRaw`
      UPDATE site_settings
      SET index_now_key = CASE WHEN ${pingsIndexNow} THEN coalesce(index_now_key, ${randomBytes(16).toString('hex')}) END
      WHERE project_id = ${projectId}`;
  }
  await markSiteForRelease(unit, projectId);
  unit.record({ type: 'site.changed', projectId, data: { setting: 'site' } });
}
