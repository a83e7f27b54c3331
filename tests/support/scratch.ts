import { chmodSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A new folder that PostgreSQL's own user can pass through when the tests run as root. */
export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'forge-'));
  chmodSync(folder, 0o711);
  return folder;
}
