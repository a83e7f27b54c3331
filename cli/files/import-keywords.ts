import { basename } from 'node:path';
import { readFileUpTo } from '@cli/read-file';
import { readKeywords } from '@/domain/files/keywords/read-keywords';
import { MAX_FILE_MEGABYTES } from '@/domain/files/limits';
import { counted } from '@/domain/format';

export async function importKeywordFile(
  path: string,
  { project, dryRun, json }: { project?: string; dryRun?: boolean; json?: boolean },
): Promise<void> {
  const file = await readKeywords(readFileUpTo(path, MAX_FILE_MEGABYTES), path);
  console.error(`Read ${counted(file.rows.length, 'row')} from the columns ${file.headings.join(', ')}.`);
  // A dry run starts quickly without the database's code.
  if (!dryRun) console.error(await (await import('./store-keywords')).storeKeywords(project, basename(path), file));
  if (!dryRun && !json) return;
  const lines = file.rows.map(({ keyword, volume, difficulty }) =>
    json ? JSON.stringify({ keyword, volume, difficulty }) : [keyword, volume ?? '-', difficulty ?? '-'].join('\t'),
  );
  console.log(lines.join('\n'));
}
