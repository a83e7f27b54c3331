import { UserError } from '@/domain/errors';

export const MAX_FILE_MEGABYTES = 20;
export const MAX_KEYWORDS = 100_000;

export function refuseLargeFile(bytes: number, fileName: string): void {
  if (bytes > MAX_FILE_MEGABYTES * 1e6) {
    throw new UserError(`${fileName} is larger than ${MAX_FILE_MEGABYTES} MB; split it into several files.`);
  }
}
