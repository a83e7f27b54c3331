import type { Runtime } from '@/server/runtime';

export interface SiteStatus {
  /** The site's address: the project's own, or else the preview's. */
  url: string;
  previewUrl: string;
  hasRelease: boolean;
  livePages: number;
  /** Approved pages that wait for their wave or the daily cap. */
  scheduledPages: number;
  heldBack: { pageId: number; title: string; language: string; reason: string }[];
}

export async function siteStatus(_runtime: Runtime, _projectId: number): Promise<SiteStatus> {
  throw new Error('Not built yet.');
}
