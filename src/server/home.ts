import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '@/domain/errors';

/** Reads a secret from the data folder, making both on first use. Processes that start together get the same one. */
export function keptSecret(home: string, name: string): string {
  const path = join(home, name);
  try {
    if (!existsSync(path)) {
      mkdirSync(home, { recursive: true });
      const draft = `${path}.${process.pid}`;
      writeFileSync(draft, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
      try {
        linkSync(draft, path);
      } catch (error) {
        if (!existsSync(path)) throw error;
      } finally {
        rmSync(draft);
      }
    }
    return readFileSync(path, 'utf8').trim();
  } catch (error) {
    throw new UserError(
      `The data folder ${home} cannot be used (${messageOf(error)}); set FORGE_HOME to a writable folder.`,
    );
  }
}
