import { accessSync, constants, statSync } from 'node:fs';
import which from 'which';
import { describeBytes, isDiskLow } from '@/domain/machines';
import { describeLowDisk } from '@/domain/system-warnings';
import { SETTING_NAMES, type Settings } from '@/server/settings';
import { measureDisk, nearestFolder } from '@/server/system/measure-disk';
import type { Report } from './finding';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[?::1\]?)$/;

export function checkSettings({ host, consoleUrl }: Settings, report: Report): void {
  report('ok', `The settings are valid, and the console’s address is ${consoleUrl}.`);
  for (const name of Object.keys(process.env)) {
    if (!/^(FORGE|WORKER)_/.test(name) || SETTING_NAMES.includes(name)) continue;
    report('note', `${name} is not one of Forge’s settings; check its spelling in docs/command-line.md.`);
  }
  const { protocol, hostname } = new URL(consoleUrl);
  if (protocol === 'http:' && !(LOOPBACK.test(host) && LOOPBACK.test(hostname))) {
    report(
      'problem',
      'Other machines can reach the console without TLS, so passwords travel in the clear; put a proxy with TLS before it, and set FORGE_URL to its https:// address.',
    );
  }
  if (!which.sync('git', { nothrow: true })) report('note', 'Git was not found; install it to sync with repositories.');
}

export function checkDisk({ home }: Settings, report: Report): void {
  const folder = nearestFolder(home);
  try {
    if (!statSync(folder).isDirectory()) throw new Error('It is a file.');
    accessSync(folder, constants.W_OK | constants.X_OK);
  } catch {
    return report('problem', `This user cannot make files in ${folder}; set FORGE_HOME to a writable folder.`);
  }
  const disk = measureDisk(home);
  if (isDiskLow(disk)) report('problem', describeLowDisk(`for ${home}`, disk));
  else report('ok', `${describeBytes(disk.diskTotal - disk.diskUsed)} is free for ${home}.`);
}
