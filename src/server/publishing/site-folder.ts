import { join } from 'node:path';
import type { Settings } from '@/server/settings';

/** A project's trees and caches on this machine. All of it can be made again from the database. */
export function siteFolder({ home }: Pick<Settings, 'home'>, projectId: number): string {
  return join(home, 'sites', String(projectId));
}

/** Rendered Markdown, a file per article. */
export function bodiesFolder(settings: Pick<Settings, 'home'>, projectId: number): string {
  return join(siteFolder(settings, projectId), 'bodies');
}

/** The symlink that a web server can serve. */
export function liveFolder(settings: Pick<Settings, 'home'>, projectId: number): string {
  return join(siteFolder(settings, projectId), 'live');
}

export function previewUrl({ consoleUrl }: Pick<Settings, 'consoleUrl'>, previewKey: string): string {
  return `${consoleUrl}/preview/${previewKey}/`;
}
