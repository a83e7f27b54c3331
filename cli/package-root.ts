import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

function above(folder: string): string {
  return existsSync(join(folder, 'prisma/migrations')) || dirname(folder) === folder ? folder : above(dirname(folder));
}

/** The checkout or the installed package, whether this file runs from `cli/` or bundled in `dist/cli/`. */
export const PACKAGE_ROOT = above(import.meta.dirname);
export const MIGRATIONS_FOLDER = join(PACKAGE_ROOT, 'prisma/migrations');
