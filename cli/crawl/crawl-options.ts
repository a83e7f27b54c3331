import type { z } from 'zod';
import { readFileUpTo } from '@cli/read-file';
import { decodeText } from '@/domain/decode-text';
import { isUserError, messageOf, UserError } from '@/domain/errors';
import { webAddress } from '@/domain/sources/address';
import { type CrawlConfig, crawlConfigSchema, type CrawlRange, crawlRangeSchema } from '@/domain/sources/config';
import { type CrawlerSettings, crawlerSettingsSchema } from '@/server/sources/crawler-settings';

type Texts =
  'project' | 'config' | 'pages' | 'since' | 'until' | 'category' | 'direction' | 'delay' | 'userAgent' | 'replay';
export type CrawlFlags = Partial<Record<Texts, string>> & { own?: boolean; allowHost?: string[] };

export interface CrawlOptions {
  url?: string;
  config?: CrawlConfig;
  range: CrawlRange;
  delaySeconds?: number;
  isOwn: boolean;
}

function parsed<Value>(schema: z.ZodType<Value>, value: unknown, name?: string): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new UserError(name ? `${[name, path.join('.')].filter(Boolean).join(', ')}: ${message}` : message);
}

function readConfig(file: string): CrawlConfig {
  try {
    return parsed(crawlConfigSchema, JSON.parse(decodeText(readFileUpTo(file, 1), file)), file);
  } catch (error) {
    throw isUserError(error) ? error : new UserError(`${file} is not JSON (${messageOf(error)}); mend it.`);
  }
}

export function readCrawlOptions(address: string | undefined, flags: CrawlFlags): CrawlOptions {
  const { since, until, category, direction } = flags;
  const pages = flags.pages === undefined ? [] : /^([1-9]\d{0,5})(?:-([1-9]\d{0,5}))?$/.exec(flags.pages.trim());
  if (!pages) throw new UserError('--pages is not a range of pages; write it as 3 or 2-5.');
  const [firstPage, lastPage] = [pages[1], pages[2] ?? pages[1]].map((page) => (page ? Number(page) : undefined));
  const delaySeconds = flags.delay === undefined ? undefined : Number(flags.delay);
  if (delaySeconds !== undefined && !(delaySeconds >= 0 && delaySeconds <= 60)) {
    throw new UserError('--delay is not valid; give seconds from 0 to 60.');
  }
  if (!address && (flags.config || flags.own))
    throw new UserError('--config and --own describe one source; name its address.');
  return {
    url: address === undefined ? undefined : parsed(webAddress, address),
    config: flags.config ? readConfig(flags.config) : undefined,
    range: parsed(crawlRangeSchema, { firstPage, lastPage, since, until, category, direction }),
    delaySeconds,
    isOwn: !!flags.own,
  };
}

/** Whoever runs the command can reach the database, and so is an administrator. */
export function overrideSettings(
  settings: CrawlerSettings,
  { userAgent, allowHost = [] }: CrawlFlags,
): CrawlerSettings {
  return parsed(crawlerSettingsSchema, {
    userAgent: userAgent ?? settings.userAgent,
    allowedHosts: [...settings.allowedHosts, ...allowHost],
  });
}
