import { RENDERER_VERSION, type SiteConfig } from '@/domain/site/site';
import type { Tx } from '@/server/database/client';
import { loadSiteSettings } from '@/server/publishing/settings/load-site-settings';
import { previewUrl } from '@/server/publishing/site-folder';
import type { Settings } from '@/server/settings';

/** The site's settings as they are now. */
export async function loadConfig(db: Tx, settings: Settings, projectId: number): Promise<SiteConfig> {
  const project = await db.project.findUniqueOrThrow({
    where: { id: projectId },
    include: { languages: { orderBy: [{ publicationOrder: 'asc' }, { code: 'asc' }] } },
  });
  const { previewKey } = await db.siteSettings.findUniqueOrThrow({
    where: { projectId },
    select: { previewKey: true },
  });
  const { baseUrl, timeZone, theme, plainPages, indexNowKey } = await loadSiteSettings(db, projectId);
  const logo = theme.logo
    ? await db.siteImage.findFirst({
        where: { projectId, name: theme.logo, hotlink: null },
        select: { name: true, width: true, height: true },
      })
    : null;
  return {
    renderer: RENDERER_VERSION,
    baseUrl: baseUrl ?? previewUrl(settings, previewKey),
    isPreviewOnly: baseUrl === null,
    timeZone,
    sourceLanguage: project.languages.find(({ isSource }) => isSource)!.code,
    languages: project.languages.map(({ code, hreflang, direction }) => ({ code, hreflang, direction })),
    theme: { ...theme, name: theme.name || project.name },
    logo,
    plainPages,
    indexNowKey,
  };
}
