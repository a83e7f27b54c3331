import { found } from '@/domain/errors';
import type { PlainPageText } from '@/domain/site/site';
import { type Theme, themeSchema } from '@/domain/site/theme/settings';
import type { Tx } from '@/server/database/client';

export interface SiteSettings {
  baseUrl: string | null;
  timeZone: string;
  dailyCap: number | null;
  indexNowKey: string | null;
  theme: Theme;
  plainPages: PlainPageText[];
}

export async function loadSiteSettings(db: Tx, projectId: number): Promise<SiteSettings> {
  const { baseUrl, timeZone, dailyCap } = found(await db.projectSettings.findUnique({ where: { projectId } }), 'site');
  const { theme, indexNowKey } = await db.siteSettings.findUniqueOrThrow({ where: { projectId } });
  const plainPages = await db.plainPage.findMany({
    where: { projectId },
    omit: { projectId: true },
    orderBy: [{ name: 'asc' }, { language: 'asc' }],
  });
  return { baseUrl, timeZone, dailyCap, indexNowKey, theme: themeSchema.parse(theme), plainPages };
}
