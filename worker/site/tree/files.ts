import { appendFileSync, mkdirSync, renameSync, rmdirSync, rmSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Runs a file operation whose subject may be gone. */
export function unlessMissing<Result>(operation: () => Result): Result | undefined {
  try {
    return operation();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    return undefined;
  }
}

/** Makes room for a new file. One that is there is unlinked, never overwritten: the live tree shares it. */
export function clearPath(root: string, path: string): string {
  const file = `${root}/${path}`;
  if (!mkdirSync(dirname(file), { recursive: true })) unlessMissing(() => unlinkSync(file));
  return file;
}

/** The same, in fewer calls, for a file that is most likely there. */
export function clearUsedPath(root: string, path: string): string {
  const file = `${root}/${path}`;
  return unlessMissing(() => (unlinkSync(file), file)) ?? clearPath(root, path);
}

/** Replaces a file in one step, so that a crash leaves the old one or the new. */
export function writeWhole(folder: string, path: string, content: Uint8Array | Generator<string>): void {
  const partial = join(folder, `.forge-partial-${process.pid}`);
  try {
    writeFileSync(partial, content instanceof Uint8Array ? content : '');
    if (!(content instanceof Uint8Array)) for (const piece of content) appendFileSync(partial, piece);
    renameSync(partial, join(folder, path));
  } catch (error) {
    rmSync(partial, { force: true });
    throw error;
  }
}

/** Removes a file, and the folders that it leaves empty. */
export function removeFile(root: string, path: string): void {
  unlessMissing(() => unlinkSync(join(root, path)));
  for (let folder = dirname(path); folder !== '.'; folder = dirname(folder)) {
    try {
      rmdirSync(join(root, folder));
    } catch {
      return;
    }
  }
}
