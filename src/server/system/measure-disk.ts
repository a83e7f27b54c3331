import { existsSync, statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Disk } from '@/domain/machines';

/** The folder itself, or else the one in which it would be made. */
export function nearestFolder(folder: string): string {
  return existsSync(folder) ? folder : nearestFolder(dirname(folder));
}

/** As `df` counts: blocks that are reserved for root are neither used nor free. */
export function measureDisk(folder: string): Disk {
  const { blocks, bfree, bavail, bsize } = statfsSync(nearestFolder(folder));
  return { diskUsed: (blocks - bfree) * bsize, diskTotal: (blocks - bfree + bavail) * bsize };
}
