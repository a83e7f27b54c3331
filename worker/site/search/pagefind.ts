import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { glob } from 'tinyglobby';

export interface PageToIndex {
  url: string;
  content: string;
}

/** The theme has its own search page, so Pagefind's interface is left out. */
const NEEDED = ['pagefind.js', 'pagefind-entry.json', '*.pf_meta', 'wasm.*', 'index/*', 'fragment/*'];

/** Pagefind is one child process for all projects, and holds a whole index in memory, at about 0.7 MB a page. */
const inTurn = pLimit(1);

function succeeded<Reply extends { errors: string[] }>(reply: Reply): Reply {
  if (reply.errors.length > 0) throw new Error(`Pagefind failed: ${reply.errors[0]}`);
  return reply;
}

async function writeIndex(pages: readonly PageToIndex[], outputPath: string): Promise<void> {
  const { close, createIndex } = await import('pagefind');
  try {
    const index = succeeded(await createIndex()).index!;
    await pLimit(8).map(pages, async (page) => succeeded(await index.addHTMLFile(page)));
    succeeded(await index.writeFiles({ outputPath }));
  } finally {
    // It keeps some memory after each index, and starts again in a few milliseconds.
    await close();
  }
}

/** The files of an index of these pages. */
export async function indexPages(
  pages: readonly PageToIndex[],
  signal: AbortSignal,
): Promise<{ name: string; bytes: Buffer }[]> {
  const folder = await mkdtemp(join(tmpdir(), 'forge-search-'));
  try {
    await inTurn(() => (signal.throwIfAborted(), writeIndex(pages, folder)));
    const names = await glob(NEEDED, { cwd: folder });
    return await pLimit(16).map(names, async (name) => ({ name, bytes: await readFile(join(folder, name)) }));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
