import { shorten } from '@/domain/document/plain-text';
import { isUserError, messageOf, UserError } from '@/domain/errors';
import { readEntry } from '@/domain/extraction/read-entry';
import { foldedWords } from '@/domain/library/words';
import type { Entry } from '@/domain/listings/listing';
import type { Site } from '@/domain/sources/config';
import type { Db } from '@/server/database/client';
import { loadCrawlerSettings } from './crawler-settings';
import { detectSource } from './detect-source';
import { discover, NEW_FRONTIER } from './discover';
import { fetchPage } from './fetch-page';
import { createRobotsCache } from './robots';
import type { Crawler } from './visit';

export interface Sample {
  url: string;
  title?: string;
  publishedAt?: string | null;
  labels?: string[];
  opening?: string;
  words?: number;
  fault?: string;
}

export interface SourcePreview {
  site: Site;
  title?: string;
  /** On the first listing page that has any. */
  found: number;
  hasMorePages: boolean;
  samples: Sample[];
  fault?: string;
}

export interface Inspection {
  name: string;
  candidates: Site[];
  preview: SourcePreview;
}

const SAMPLES = 3;
const MOST_STEPS = 4;

async function sample(crawler: Crawler, { config }: Site, entry: Entry): Promise<Sample> {
  try {
    const fetched = await fetchPage(crawler, entry, config);
    const { text, ...about } = readEntry(entry, fetched === 'unchanged' ? null : fetched.page, config).document;
    return { ...about, opening: shorten(text.replace(/\n+/g, ' '), 280), words: foldedWords(text).length };
  } catch (error) {
    return { url: entry.url, fault: messageOf(error) };
  }
}

/** What a crawl would extract from the first few pages. Nothing is stored. */
export async function previewSource(crawler: Crawler, site: Site, sampled = SAMPLES): Promise<SourcePreview> {
  try {
    let step = await discover(crawler, site, {}, NEW_FRONTIER);
    for (let steps = 1; step.entries.length === 0 && step.frontier.ahead!.length > 0 && steps < MOST_STEPS; steps++) {
      step = await discover(crawler, site, {}, step.frontier);
    }
    const samples: Sample[] = [];
    for (const entry of step.entries.slice(0, sampled)) samples.push(await sample(crawler, site, entry));
    return {
      site,
      title: step.title,
      found: step.entries.length,
      hasMorePages: step.frontier.ahead!.length > 0,
      samples,
    };
  } catch (error) {
    return { site, found: 0, hasMorePages: false, samples: [], fault: messageOf(error) };
  }
}

/** Detects the ways to read an address, and previews the best one that works: many sites close the API that they name. */
export async function inspectAddress(crawler: Crawler, address: string, sampled = SAMPLES): Promise<Inspection> {
  const { name, candidates } = await detectSource(crawler, address).catch((error: unknown) => {
    throw isUserError(error) ? error : new UserError(`${messageOf(error)} Check the address, or try again later.`);
  });
  const previews: SourcePreview[] = [];
  for (const site of candidates) {
    previews.push(await previewSource(crawler, site, sampled));
    if (previews.at(-1)!.found > 0) break;
  }
  const preview = previews.find(({ found }) => found > 0) ?? previews[0]!;
  return { name: preview.title?.slice(0, 120) || name, candidates, preview };
}

export async function previewCrawler(db: Db, signal?: AbortSignal): Promise<Crawler> {
  return { ...(await loadCrawlerSettings(db)), robots: createRobotsCache(), signal };
}
