import { basename } from 'node:path';
import { readFileUpTo } from '@cli/read-file';
import { changeProject } from '@cli/with-project';
import { MAX_FILE_MEGABYTES } from '@/domain/files/limits';
import { describeXliffImport } from '@/domain/files/summaries';
import { readXliff } from '@/domain/files/xliff/read-xliff';
import { importXliff } from '@/server/files/import-xliff';

export async function importXliffFile(
  path: string,
  options: { project?: string; as?: string; json?: boolean },
): Promise<void> {
  const fileName = basename(path);
  const returned = readXliff(readFileUpTo(path, MAX_FILE_MEGABYTES), fileName);
  const translator = { kind: 'person', id: '', name: options.as ?? fileName } as const;
  const result = await changeProject(options.project, translator, (unit, projectId) =>
    importXliff(unit, { projectId, fileName, returned }),
  );
  console.log(options.json ? JSON.stringify(result) : describeXliffImport(result));
  if (result.conflicts > 0) process.exitCode = 2;
}
