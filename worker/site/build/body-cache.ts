import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { groupBy } from '@/domain/collections';
import type { Body } from '@/domain/site/body';
import { type LivePage, RENDERER_VERSION } from '@/domain/site/site';
import type { BodySource } from '@/server/publishing/render/context';
import { prepareBodies } from '@/server/publishing/render/prepare-bodies';

const keyOf = (page: LivePage): string => `${RENDERER_VERSION} ${page.revisionId} ${page.publishedSha256}`;

function read(path: string): Map<string, Body> {
  try {
    return deserialize(readFileSync(path)) as Map<string, Body>;
  } catch {
    return new Map();
  }
}

/** Keeps rendered Markdown on disk, a file per article, so that a page whose surroundings change costs a template. */
export function cachedBodies(folder: string): BodySource {
  return async (db, pages) => {
    const articles = groupBy(pages, (page) => join(folder, String(page.masterId)));
    const bodies = new Map<number, Body>();
    for (const [path, versions] of articles) {
      const kept = read(path);
      for (const page of versions) if (kept.has(keyOf(page))) bodies.set(page.pageId, kept.get(keyOf(page))!);
    }
    const fresh = await prepareBodies(
      db,
      pages.filter((page) => !bodies.has(page.pageId)),
    );
    for (const [pageId, body] of fresh) bodies.set(pageId, body);
    for (const [path, versions] of articles) {
      if (!versions.some((page) => fresh.has(page.pageId))) continue;
      const draft = `${path}.${randomUUID()}`;
      mkdirSync(folder, { recursive: true });
      writeFileSync(draft, serialize(new Map(versions.map((page) => [keyOf(page), bodies.get(page.pageId)]))));
      renameSync(draft, path);
    }
    return bodies;
  };
}
