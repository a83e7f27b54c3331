import { readFileSync, statSync } from 'node:fs';
import { UserError } from '@/domain/errors';

export function readFileUpTo(file: string, megabytes: number): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory())
    throw new UserError(`${file} ${stats ? 'is a folder' : 'does not exist'}; name a file.`);
  if (stats.size > megabytes * 1e6) throw new UserError(`${file} is larger than ${megabytes} MB; name a smaller file.`);
  return readFileSync(file);
}
