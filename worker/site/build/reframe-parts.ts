import { closeSync, openSync, readSync } from 'node:fs';
import { groupBy } from '@/domain/collections';
import { sha256 } from '@/domain/hash';
import type { OutputFile, SiteConfig } from '@/domain/site/site';
import { reframer } from '@/domain/site/theme/reframe';
import type { RenderedPart } from '@/server/publishing/render/context';
import { unlessMissing } from '@worker/site/tree/files';
import type { Entry } from './build-batch';

/** For an article's files. One that needs more is cut short, and so is rendered instead. */
const ROOM = 4 * 1024 * 1024;

function readInto(room: Buffer, path: string): Buffer {
  const file = openSync(path, 'r');
  try {
    return room.subarray(0, readSync(file, room));
  } finally {
    closeSync(file);
  }
}

/** Gives articles a new frame. It leaves out one that has redirects, or a file that is not as the manifest says. A part is valid until the next is made. */
export function* reframeParts(
  root: string,
  live: readonly Entry[],
  before: SiteConfig,
  after: SiteConfig,
): Generator<RenderedPart> {
  const reframe = reframer(before, after);
  const room = Buffer.allocUnsafe(ROOM);
  for (const [part, entries] of groupBy(live, (entry) => entry.part)) {
    const files: OutputFile[] = [];
    let used = 0;
    // A part's first file holds what the part uses.
    for (const { path, role, uses, sha256: hash } of entries.toSorted((a, b) => b.uses.length - a.uses.length)) {
      const bytes = role === 'article' && unlessMissing(() => readInto(room.subarray(used), `${root}/${path}`));
      if (!bytes || sha256(bytes) !== hash) break;
      used += bytes.length;
      files.push({ ...reframe(path, bytes), uses });
    }
    if (files.length === entries.length) yield { part, files };
  }
}
