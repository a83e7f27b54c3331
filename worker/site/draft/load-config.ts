import { RENDERER_VERSION, type SiteConfig } from '@/domain/site/site';
import { themeSchema } from '@/domain/site/theme/settings';
import type { Tx } from '@/server/database/client';
import { previewUrl } from '@/server/publishing/site-folder';
import type { Settings } from '@/server/settings';

/** The site's settings as they are now. */
export async function loadConfig(db: Tx, settings: Settings, projectId: number): Promise<SiteConfig> {
  const project = await db.project.findUniqueOrThrow({
    where: { id: projectId },
    include: { settings: true, languages: { orderBy: [{ publicationOrder: 'asc' }, { code: 'asc' }] } },
  });
  const site = await db.siteSettings.findUniqueOrThrow({ where: { projectId } });
  const theme = themeSchema.parse(site.theme);
  const logo = theme.logo
    ? await db.siteImage.findFirst({
        where: { projectId, name: theme.logo, hotlink: null },
        select: { name: true, width: true, height: true },
      })
    : null;
  const plainPages = await db.plainPage.findMany({
    where: { projectId },
    omit: { projectId: true },
    orderBy: [{ name: 'asc' }, { language: 'asc' }],
  });
  const { baseUrl, timeZone } = project.settings!;
  return {
    renderer: RENDERER_VERSION,
    baseUrl: baseUrl ?? previewUrl(settings, site.previewKey),
    isPreviewOnly: baseUrl === null,
    timeZone,
    sourceLanguage: project.languages.find(({ isSource }) => isSource)!.code,
    languages: project.languages.map(({ code, hreflang, direction }) => ({ code, hreflang, direction })),
    theme: { ...theme, name: theme.name || project.name },
    logo,
    plainPages,
    indexNowKey: site.indexNowKey,
  };
}
