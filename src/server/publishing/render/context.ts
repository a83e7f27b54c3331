import type { Body } from '@/domain/site/body';
import type { LivePage, OutputFile } from '@/domain/site/site';
import type { Editions } from '@/domain/site/theme/edition';
import type { RawDb } from '@/server/database/json-rows';
import type { Release } from '@/server/publishing/releases';
import type { TrailOf } from './trails';

export type PageText = Pick<LivePage, 'pageId' | 'masterId' | 'revisionId' | 'publishedSha256'>;

/** Pages' bodies, by page id. */
export type BodySource = (db: RawDb, pages: readonly PageText[]) => Promise<Map<number, Body>>;

export interface RenderedPart {
  part: string;
  files: OutputFile[];
}

export interface RenderContext extends Release {
  db: RawDb;
  editions: Editions;
  /** Link targets that were looked up before: each article's live slugs, by language. */
  slugs: Map<number, Record<string, string> | null>;
  /** Likewise, what all the sheets of a list need, by the list's id. */
  lists: Map<number, [lastSheets: Map<string, number>, trailOf: TrailOf]>;
  loadBodies: BodySource;
}
