import { mkdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { glob } from 'tinyglobby';
import { sha256 } from '@/domain/hash';
import { isNamedByContent, searchBundle } from '@/domain/site/paths';
import type { Tx } from '@/server/database/client';
import { removeFile, writeWhole } from '@worker/site/tree/files';
import { setStamp, stampOf } from '@worker/site/tree/trees';
import { listSearchFiles, readSearchFiles } from './search-files';

/** In a copy that is `trusted`, a file that is named after its content need not be read. */
async function copyLanguage(
  db: Tx,
  projectId: number,
  language: string,
  site: string,
  trusted: boolean,
): Promise<void> {
  const stored = await listSearchFiles(db, projectId, language);
  const unwanted = new Set(await glob(`${searchBundle(language)}**`, { cwd: site }));
  const lacking: string[] = [];
  for (const { path, sha256: hash } of stored) {
    const isThere = unwanted.delete(path);
    if (isThere && trusted && isNamedByContent(path)) continue;
    if (!isThere || sha256(await readFile(join(site, path))) !== hash) lacking.push(path);
  }
  for await (const { path, bytes } of readSearchFiles(db, projectId, lacking)) {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeWhole(site, path, bytes);
  }
  for (const path of unwanted) removeFile(site, path);
}

/** Brings the search index in a site's folder on this machine, or `only` one language's, up to the stored one. */
export async function copyIndex(db: Tx, projectId: number, site: string, only?: string): Promise<void> {
  for (const { language, builtAt } of await db.searchIndex.findMany({ where: { projectId, language: only } })) {
    const copy = { folder: join(site, 'indexed', language) };
    const token = builtAt.toISOString();
    const stamp = stampOf(copy);
    if (stamp === token) continue;
    await copyLanguage(db, projectId, language, site, stamp !== undefined);
    mkdirSync(copy.folder, { recursive: true });
    setStamp(copy, token);
  }
}
