import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { isUserError, messageOf, UserError } from '@/domain/errors';
import { liveRelease } from '@/server/publishing/releases';
import type { Runtime } from '@/server/runtime';
import { readSettings } from '@/server/settings';
import { readLedger } from './export/ledger';
import { inTheWay, mirror } from './export/mirror';
import { siteFiles } from './site-files';

/** Every site has these, and they differ from site to site. */
const ALWAYS_WRITTEN = ['index.html', '404.html', 'robots.txt', 'sitemap.xml'];

/** With symlinks resolved, as far as the path exists. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

function holds(folder: string, path: string): boolean {
  return (path + sep).startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

function checkPlace(folder: string, home: string): void {
  const target = realPath(resolve(folder));
  const data = realPath(home);
  if (
    !folder.trim() ||
    holds(target, realPath(homedir())) ||
    holds(target, data) ||
    holds(join(data, 'sites'), target)
  ) {
    throw new UserError(
      `"${folder}" holds or is part of your home folder or Forge's data; give the site a folder of its own.`,
    );
  }
  let nearest = target;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  if (!statSync(nearest).isDirectory()) throw new UserError(`${nearest} is a file; name a folder for the site.`);
  accessSync(nearest, constants.W_OK | constants.X_OK);
}

async function explained(folder: string, work: () => void | Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (isUserError(error) || !((error instanceof Error && 'path' in error) || Object(error).code === 'ENOSPC'))
      throw error;
    throw new UserError(
      `The site cannot be written to ${folder} (${messageOf(error)}); choose a writable folder with room for it.`,
    );
  }
}

/** Refuses, before any work is paid for, a folder that cannot take the site. */
export function checkExportFolder(folder: string, home = readSettings().home): Promise<void> {
  return explained(folder, () => {
    checkPlace(folder, home);
    const ledger = readLedger(folder, (path) => ALWAYS_WRITTEN.includes(path));
    const taken = ALWAYS_WRITTEN.find((name) => !ledger.has(name) && existsSync(join(folder, name)));
    if (taken) throw inTheWay(join(folder, taken));
  });
}

/** Copies the live release into a folder. It loses no file that Forge did not write there. */
export async function exportSite(runtime: Runtime, projectId: number, folder: string): Promise<void> {
  const { db, settings } = runtime;
  const live = await liveRelease(db, projectId);
  if (!live) throw new UserError('The site has no release yet; approve a page first.');
  await explained(folder, () => {
    checkPlace(folder, settings.home);
    return mirror(resolve(folder), siteFiles(runtime, live));
  });
}
