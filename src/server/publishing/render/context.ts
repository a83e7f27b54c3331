import type { Body } from '@/domain/site/body';
import type { LivePage } from '@/domain/site/site';
import type { Editions } from '@/domain/site/theme/edition';
import type { Tx } from '@/server/database/client';
import type { Release } from '@/server/publishing/releases';

/** Pages' bodies, by page id. */
export type BodySource = (db: Tx, pages: readonly LivePage[]) => Promise<Map<number, Body>>;

export interface RenderContext extends Release {
  db: Tx;
  editions: Editions;
  loadBodies: BodySource;
}
