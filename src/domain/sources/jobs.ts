import { z } from 'zod';

const id = z.number().int().positive();

export const SOURCE_PAYLOADS = {
  source_schedule: z.object({ sourceId: id }),
  source_discover: z.object({ crawlId: id }),
  source_fetch: z.object({ sourcePageId: id }),
  source_extract: z.object({ sourcePageId: id }),
  library_classify: z.object({ afterId: z.number().int().nonnegative() }),
};

export const SOURCE_STAGES = {
  source_schedule: { lane: 'local', priority: 0, label: 'Crawl schedule' },
  source_discover: { lane: 'network', priority: 0, label: 'Source listings' },
  source_fetch: { lane: 'network', priority: -10, label: 'Page fetching' },
  source_extract: { lane: 'local', priority: -10, label: 'Page extraction' },
  library_classify: { lane: 'local', priority: -20, label: 'Library topics' },
} as const;
