import { z } from 'zod';
import { unique } from '@/domain/collections';
import { allowedHostSchema } from '@/domain/sources/private-address';
import type { Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';

export const crawlerSettingsSchema = z.object({
  userAgent: z
    .string()
    .trim()
    .regex(
      /^[A-Za-z][ -~]{2,199}$/,
      'Write the user agent in plain ASCII, such as ForgeBot/1.0 (+https://example.com).',
    ),
  allowedHosts: z.array(allowedHostSchema).max(200).transform(unique),
});
export type CrawlerSettings = z.infer<typeof crawlerSettingsSchema>;

export const DEFAULT_CRAWLER: CrawlerSettings = {
  userAgent: 'ForgeBot/1.0 (self-hosted editorial crawler)',
  allowedHosts: [],
};

/** They hold for every project. */
export async function loadCrawlerSettings(tx: Tx): Promise<CrawlerSettings> {
  return (await tx.crawlerSettings.findFirst({ omit: { id: true } })) ?? DEFAULT_CRAWLER;
}

export async function saveCrawlerSettings(unit: Unit, settings: CrawlerSettings): Promise<void> {
  await unit.tx.crawlerSettings.upsert({ where: { id: 1 }, create: { id: 1, ...settings }, update: settings });
  unit.record({ type: 'crawler.changed', projectId: null, data: { allowedHosts: settings.allowedHosts } });
}
