import { dirname, resolve } from 'node:path';
import { readFileUpTo } from '@cli/read-file';
import { withRuntime } from '@cli/with-runtime';
import { POLICY } from '@/domain/actor';
import { decodeText } from '@/domain/decode-text';
import { messageOf, UserError } from '@/domain/errors';
import { mappingSchema, type V5Mapping } from '@/domain/files/v5';
import { counted } from '@/domain/format';
import { transact } from '@/server/database/unit-of-work';
import { importV5 } from '@/server/files/v5/import-v5';
import { withV5Database } from '@/server/files/v5/open-v5';
import { planV5 } from '@/server/files/v5/plan-v5';
import { reportV5, type V5Report } from '@/server/files/v5/report-v5';
import { readSettings } from '@/server/settings';

function readMapping(file: string | undefined): V5Mapping {
  const text = file === undefined ? '{}' : decodeText(readFileUpTo(file, 1), file);
  try {
    const { data, error } = mappingSchema.safeParse(JSON.parse(text));
    if (data) return data;
    throw new Error([...error.issues[0]!.path, error.issues[0]!.message].join(': '));
  } catch (error) {
    throw new UserError(`${file} is not a mapping (${messageOf(error)}); write it as docs/files.md shows.`);
  }
}

function describe(report: V5Report, isDryRun: boolean): string {
  const parts = [
    counted(report.projects, 'project'),
    counted(report.articles, 'article'),
    counted(report.translations, 'translation'),
    counted(report.providers, 'provider'),
    counted(report.archivedRows, 'archived row'),
  ];
  return [
    ...report.leftOut.map((line) => `Left out: ${line}`),
    `${isDryRun ? 'Would import' : 'Imported'} ${parts.join(', ')}.`,
    ...report.thresholds.map(
      ({ name, percent, required }) =>
        `${percent >= required ? 'Met   ' : 'Missed'} ${name}: ${percent}% (needs ${required}%)`,
    ),
    ...report.toCheck.map(({ name, how }) => `Check  ${name}: ${how}`),
    ...(report.pausesQueue ? ['v5’s queue is paused, so the import pauses Forge’s; resume it under Jobs.'] : []),
  ].join('\n');
}

export async function importV5File(
  file: string,
  options: { mapping?: string; files?: string; dryRun?: boolean; json?: boolean },
): Promise<void> {
  const report = await withV5Database(file, readMapping(options.mapping), async (database) => {
    const plan = planV5(database.rows, resolve(options.files ?? dirname(file)));
    if (plan.leftOut.length > 0 && plan.projects.every(({ articles }) => articles.length === 0)) {
      throw new UserError(
        `No page’s file can be read; name their folder with --files. The first is ${plan.leftOut[0]}`,
      );
    }
    if (options.dryRun) return reportV5(database, plan);
    const stored = await withRuntime(readSettings(), ({ db, secret }) =>
      transact(db, POLICY, (unit) => importV5(unit, database, plan, secret)),
    );
    return reportV5(database, plan, stored);
  });
  console.log(options.json ? JSON.stringify(report) : describe(report, options.dryRun ?? false));
  if (report.thresholds.some(({ percent, required }) => percent < required)) process.exitCode = 2;
}
