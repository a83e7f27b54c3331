import { lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '@/domain/errors';
import { sha256 } from '@/domain/hash';
import type { FileSet } from '@worker/site/site-files';
import { removeFile, writeWhole } from '@worker/site/tree/files';
import { type Ledger, readLedger, writeLedger } from './ledger';

/** Stands for the hash of a folder, a symlink, or anything behind a symlink, none of which Forge touches. */
const FOREIGN = 'foreign';

export function inTheWay(file: string): UserError {
  return new UserError(
    `${file} is not as Forge wrote it, and the site needs its place; move it away or choose another folder.`,
  );
}

/** Joined, since V8 would keep a template's pieces, at four times the size. */
function fingerprint(file: string): string | undefined {
  const stat = lstatSync(file, { throwIfNoEntry: false });
  return stat && (stat.isFile() ? [stat.size, stat.mtimeMs, stat.ctimeMs].join(' ') : FOREIGN);
}

/** Gives the hash of what stands at a path, or undefined if nothing does. */
function inspector(folder: string, ledger: Ledger): (path: string) => string | undefined {
  const plain = new Map([['.', true]]);
  const isPlainFolder = (path: string): boolean => {
    if (!plain.has(path)) {
      plain.set(
        path,
        isPlainFolder(dirname(path)) &&
          (lstatSync(join(folder, path), { throwIfNoEntry: false })?.isDirectory() ?? true),
      );
    }
    return plain.get(path)!;
  };
  return (path) => {
    const seen = isPlainFolder(dirname(path)) ? fingerprint(join(folder, path)) : FOREIGN;
    if (seen === undefined || seen === FOREIGN) return seen;
    const known = ledger.get(path);
    return known?.seen === seen ? known.hashes[0] : sha256(readFileSync(join(folder, path)));
  };
}

/**
 * Brings a folder up to some files, writing only those that differ. It replaces and removes only what Forge wrote and
 * nobody changed. If anything else is in the way, it refuses before it has written anything.
 */
export async function mirror(folder: string, files: FileSet): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const ledger = readLedger(folder);
  const inspect = inspector(folder, ledger);
  const note = (path: string, hash: string): void => {
    const seen = fingerprint(join(folder, path));
    const known = ledger.get(path);
    if (known?.seen !== seen || known?.hashes.join() !== hash) ledger.set(path, { hashes: [hash], seen });
  };
  const obsolete = new Set(ledger.keys());
  const due: string[] = [];
  for await (const { path, sha256: wanted } of files.entries()) {
    obsolete.delete(path);
    const present = inspect(path);
    const written = ledger.get(path)?.hashes ?? [];
    if (present === wanted) {
      // A user's own file that happens to be the same stays theirs.
      if (written.length > 0) note(path, wanted);
    } else if (present === undefined || written.includes(present)) {
      due.push(path);
      ledger.set(path, { hashes: present ? [present, wanted] : [wanted] });
    } else if (written.length !== 1 || written[0] !== wanted) {
      // An edit, say to robots.txt, stands for as long as Forge's own version stays the same.
      throw inTheWay(join(folder, path));
    }
  }

  writeLedger(folder, ledger);
  for await (const { path, bytes } of files.read(due)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeWhole(folder, path, bytes);
    note(path, sha256(bytes));
  }
  for (const path of obsolete) {
    if (ledger.get(path)!.hashes.includes(inspect(path) ?? '')) removeFile(folder, path);
    ledger.delete(path);
  }
  writeLedger(folder, ledger);
}
