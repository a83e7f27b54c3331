import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { withProject } from '@cli/with-project';
import { UserError } from '@/domain/errors';
import { describeXliffExport, nameOfPart } from '@/domain/files/summaries';
import type { XliffVersion } from '@/domain/files/xliff/versions';
import { counted } from '@/domain/format';
import { CSV_EXPORTS } from '@/server/files/export-csv';
import { exportMarkdown } from '@/server/files/export-markdown';
import { exportXliff } from '@/server/files/export-xliff';

function write(path: string, content: string | Uint8Array): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  } catch (error) {
    throw new UserError(`${path} cannot be written (${(error as NodeJS.ErrnoException).code}); choose another --out.`);
  }
}

export async function exportMarkdownFolder({ project, out }: { project?: string; out: string }): Promise<void> {
  if (existsSync(out) && (!statSync(out).isDirectory() || readdirSync(out).length > 0)) {
    throw new UserError(`${out} is not an empty folder, and nothing is overwritten; name a new one.`);
  }
  let count = 0;
  await withProject(project, async (db, projectId) => {
    for await (const [path, bytes] of exportMarkdown(db, projectId)) {
      write(join(out, path), bytes);
      count++;
    }
  });
  console.log(`Wrote ${counted(count, 'file')} to ${out}.`);
}

export async function printCsv(options: { project?: string; table: keyof typeof CSV_EXPORTS }): Promise<void> {
  process.stdout.write(await withProject(options.project, CSV_EXPORTS[options.table]));
}

export async function exportXliffFiles(options: {
  project?: string;
  language: string;
  out: string;
  format: XliffVersion;
  unapproved?: boolean;
}): Promise<void> {
  const { language, format: version, unapproved: onlyUnapproved } = options;
  const result = await withProject(options.project, (db, projectId) =>
    exportXliff(db, { projectId, language, version, onlyUnapproved }),
  );
  const paths = result.parts.map((_, at) => nameOfPart(options.out, at));
  const taken = paths.find((path) => existsSync(path));
  if (taken) throw new UserError(`${taken} exists, and may hold a translator’s work; name a new file.`);
  for (const [at, path] of paths.entries()) write(path, result.parts[at]!);
  console.log(`${describeXliffExport(result)} Wrote ${paths.join(', ')}.`);
}
