import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { chunks } from '@/domain/collections';
import { unlessMissing, writeWhole } from '@worker/site/tree/files';

/** Each line is a JSON object of entries by path. As one text, a large site's would take hundreds of megabytes to read. */
const LEDGER = '.forge-files.json';
const ENTRIES_A_LINE = 1000;

const entrySchema = z.object({
  /** What Forge wrote there, or was about to when it was stopped. */
  hashes: z.array(z.string()),
  /** Size and times when the file last had the first of them, which spares reading it. */
  seen: z.string().optional(),
});

/** The files that Forge wrote to a folder, by path. */
export type Ledger = Map<string, z.infer<typeof entrySchema>>;

const isInside = (path: string): boolean => path.split('/').every((part) => /^[\w-][\w.-]*$/.test(part));

/** The entries of the paths that are `wanted`. A ledger that cannot be read claims nothing, so nothing is removed on its word. */
export function readLedger(folder: string, wanted = isInside): Ledger {
  const bytes = unlessMissing(() => readFileSync(join(folder, LEDGER))) ?? Buffer.alloc(0);
  const ledger: Ledger = new Map();
  try {
    for (let start = 0, end = 0; start < bytes.length; start = end) {
      end = bytes.indexOf('\n', start) + 1 || bytes.length;
      const entries = JSON.parse(bytes.toString('utf8', start, end)) as Record<string, unknown>;
      for (const path of Object.keys(entries)) if (wanted(path)) ledger.set(path, entrySchema.parse(entries[path]));
    }
    return ledger;
  } catch {
    return new Map();
  }
}

function* linesOf(ledger: Ledger): Generator<string> {
  for (const paths of chunks([...ledger.keys()], ENTRIES_A_LINE)) {
    yield `${JSON.stringify(Object.fromEntries(paths.map((path) => [path, ledger.get(path)])))}\n`;
  }
}

export function writeLedger(folder: string, ledger: Ledger): void {
  writeWhole(folder, LEDGER, linesOf(ledger));
}
