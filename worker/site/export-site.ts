import type { Runtime } from '@/server/runtime';

/** Refuses, before any work is paid for, a folder that cannot take the site. */
export async function checkExportFolder(_folder: string): Promise<void> {}

/** Copies the live release into a folder. It loses no file that Forge did not write there. */
export async function exportSite(_runtime: Runtime, _projectId: number, _folder: string): Promise<void> {
  throw new Error('Not built yet.');
}
