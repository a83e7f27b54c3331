import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import which from 'which';
import { hasCluster } from '@cli/postgres/cluster';
import { isLoopback } from '@/domain/loopback';
import { describeBytes, isDiskLow } from '@/domain/machines';
import { describeLowDisk } from '@/domain/system-warnings';
import { SETTING_NAMES, type Settings } from '@/server/settings';
import { measureDisk, nearestFolder } from '@/server/system/measure-disk';
import type { Report } from './finding';

export function checkSettings({ host, consoleUrl }: Settings, report: Report): void {
  report('ok', `The settings are valid, and the console’s address is ${consoleUrl}.`);
  for (const name of Object.keys(process.env)) {
    if (!/^(FORGE|WORKER)_/.test(name) || SETTING_NAMES.includes(name)) continue;
    report('note', `${name} is not one of Forge’s settings; check its spelling in docs/command-line.md.`);
  }
  const { protocol, hostname } = new URL(consoleUrl);
  if (protocol === 'http:' && !(isLoopback(host) && isLoopback(hostname))) {
    report(
      'problem',
      'Other machines can reach the console without TLS, so passwords travel in the clear; put a proxy with TLS before it, and set FORGE_URL to its https:// address.',
    );
  }
  if (!which.sync('git', { nothrow: true })) report('note', 'Git was not found; install it to sync with repositories.');
}

function closedToOthers(folder: string): string | undefined {
  if ((statSync(folder).mode & constants.S_IXOTH) === 0) return folder;
  return folder === dirname(folder) ? undefined : closedToOthers(dirname(folder));
}

export function checkDisk({ home, databaseUrl }: Settings, report: Report): void {
  const folder = nearestFolder(home);
  try {
    if (!statSync(folder).isDirectory()) throw new Error('It is a file.');
    accessSync(folder, constants.W_OK | constants.X_OK);
  } catch {
    return report('problem', `This user cannot make files in ${folder}; set FORGE_HOME to a writable folder.`);
  }
  const closed =
    process.getuid?.() === 0 && !databaseUrl && !hasCluster(home) && closedToOthers(nearestFolder(dirname(home)));
  if (closed) {
    report(
      'problem',
      `PostgreSQL’s own user may not enter ${closed}; set FORGE_HOME to a place such as /var/lib/forge.`,
    );
  }
  const disk = measureDisk(home);
  if (isDiskLow(disk)) report('problem', describeLowDisk(`for ${home}`, disk));
  else report('ok', `${describeBytes(disk.diskTotal - disk.diskUsed)} is free for ${home}.`);
}
