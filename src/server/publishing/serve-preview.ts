import { lookup } from 'mrmime';
import { decodeAddress } from '@/domain/document/references';
import { fileOf, NEXT_SUFFIX, SEARCH_FOLDER } from '@/domain/site/paths';
import type { Runtime } from '@/server/runtime';
import { loadManifest, releasedFiles } from './released-files';
import { liveRelease, nextRelease, type Release } from './releases';

/**
 * The sandbox gives pages an opaque origin, so neither content nor head tags can act as the console. To such a page
 * its own files are another origin, which is why they are open to all; the key in their address is the secret.
 */
const HEADERS = {
  'Content-Security-Policy': 'sandbox allow-scripts allow-forms allow-popups allow-popups-to-escape-sandbox',
  'Access-Control-Allow-Origin': '*',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-Robots-Tag': 'noindex',
  'Cache-Control': 'no-cache',
};

function reply(status: number, path: string, body: Uint8Array | string, more?: Record<string, string>): Response {
  const type = lookup(path) ?? 'application/octet-stream';
  const headers = { ...HEADERS, 'Content-Type': type.startsWith('text/') ? `${type}; charset=utf-8` : type, ...more };
  return new Response(body as BodyInit, { status, headers });
}

async function readFile(runtime: Runtime, release: Release, path: string): Promise<Uint8Array | undefined> {
  const { db } = runtime;
  if (path.startsWith(`${SEARCH_FOLDER}/`)) {
    return (await db.searchFile.findUnique({ where: { projectId_path: { projectId: release.projectId, path } } }))
      ?.bytes;
  }
  const files = releasedFiles(runtime, release, await loadManifest(db, release, [path]));
  return ((await files.next()).value as { bytes: Uint8Array } | undefined)?.bytes;
}

/** Serves `/preview/<key>/…` as a static host would: the live release, or the next one. It needs no session. */
export async function servePreview(runtime: Runtime, pathname: string): Promise<Response> {
  const { db } = runtime;
  const [, key, next, rest] = new RegExp(`^/preview/(\\w+)(${NEXT_SUFFIX})?(/.*)?$`).exec(pathname) ?? [];
  const site = key && (await db.siteSettings.findUnique({ where: { previewKey: key }, select: { projectId: true } }));
  if (!site) return reply(404, '.txt', 'There is no preview at this address.');
  const release = (next && (await nextRelease(db, site.projectId))) || (await liveRelease(db, site.projectId));
  if (!release) return reply(404, '.txt', 'Nothing is published yet; approve a page first.');

  const withSlash = (): Response => reply(308, '.txt', '', { Location: `${pathname}/` });
  if (!rest) return withSlash();
  const path = fileOf(decodeAddress(rest.slice(1)).replaceAll('\0', '\uFFFD'));
  const file = await readFile(runtime, release, path);
  if (file) return reply(200, path, file);
  if ((await loadManifest(db, release, [fileOf(`${path}/`)])).length > 0) return withSlash();
  const missing = Buffer.from((await readFile(runtime, release, '404.html'))!).toString();
  return reply(404, '.html', missing.replaceAll(`="${release.config.baseUrl}`, `="/preview/${key}${next ?? ''}/`));
}
