import { readFileSync, statSync } from 'node:fs';
import { UserError } from '@/domain/errors';

const FAULTS: Record<string, string> = { ENOENT: 'does not exist; name a file', EISDIR: 'is a folder; name a file' };

/** Reads a file that was named on the command line. */
export function readFileUpTo(file: string, megabytes: number): Buffer {
  try {
    if (statSync(file).size <= megabytes * 1e6) return readFileSync(file);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new UserError(`${file} ${FAULTS[code] ?? `cannot be read (${code}); check its path and permissions`}.`);
  }
  throw new UserError(`${file} is larger than ${megabytes} MB; name a smaller file.`);
}
