import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { groupBy } from '@/domain/collections';
import type { Body } from '@/domain/site/body';
import { RENDERER_VERSION } from '@/domain/site/site';
import type { BodySource, PageText } from '@/server/publishing/render/context';
import { prepareBodies } from '@/server/publishing/render/prepare-bodies';

const keyOf = (page: PageText): string => `${RENDERER_VERSION} ${page.revisionId} ${page.publishedSha256}`;

// A file holds a checksum of the rest, the length of a JSON index, the index, and then each body's bytes.
const INDEX_START = 8;

function pack(bodies: readonly (readonly [key: string, body: Body])[]): Buffer {
  const index = Buffer.from(JSON.stringify(bodies.map(([key, body]) => [key, { ...body, bytes: undefined }])));
  const file = Buffer.concat([Buffer.alloc(INDEX_START), index, ...bodies.map(([, body]) => body.bytes)]);
  file.writeUInt32LE(index.length, 4);
  file.writeUInt32LE(crc32(file.subarray(4)), 0);
  return file;
}

function unpack(file: Buffer): Map<string, Body> {
  if (file.readUInt32LE(0) !== crc32(file.subarray(4))) return new Map();
  let start = INDEX_START + file.readUInt32LE(4);
  const bodies = new Map(JSON.parse(file.toString('utf8', INDEX_START, start)) as [string, Body][]);
  for (const body of bodies.values()) {
    body.bytes = file.subarray(start, (start += body.lengths.reduce((sum, length) => sum + length, 0)));
  }
  return bodies;
}

function read(path: string): Map<string, Body> {
  try {
    return unpack(readFileSync(path));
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
      writeFileSync(draft, pack(versions.map((page) => [keyOf(page), bodies.get(page.pageId)!])));
      renameSync(draft, path);
    }
    return bodies;
  };
}
