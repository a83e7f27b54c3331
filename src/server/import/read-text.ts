import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '@/domain/decode-text';
import { UserError } from '@/domain/errors';

export const MAX_FILE_BYTES = 4_000_000;

export function readText(root: string, path: string): string {
  let bytes: Buffer | undefined;
  try {
    if (statSync(join(root, path)).size <= MAX_FILE_BYTES) bytes = readFileSync(join(root, path));
  } catch (error) {
    throw new UserError(`${path} cannot be read (${(error as NodeJS.ErrnoException).code}); check its permissions.`);
  }
  if (!bytes) throw new UserError(`${path} is larger than 4 MB; split it into several files.`);
  return decodeText(bytes, path);
}
