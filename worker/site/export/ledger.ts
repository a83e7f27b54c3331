import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { unlessMissing, writeWhole } from '@worker/site/tree/files';

const LEDGER = '.forge-files.json';

const entrySchema = z.object({
  /** What Forge wrote there, or was about to when it was stopped. */
  hashes: z.array(z.string()),
  /** Size and times when the file last had the first of them, which spares reading it. */
  seen: z.string().optional(),
});

/** The files that Forge wrote to a folder, by path. */
export type Ledger = Map<string, z.infer<typeof entrySchema>>;

const isInside = (path: string): boolean => path.split('/').every((part) => /^[\w-][\w.-]*$/.test(part));

/** A ledger that cannot be read claims nothing, so nothing is removed on its word. */
export function readLedger(folder: string): Ledger {
  const text = unlessMissing(() => readFileSync(join(folder, LEDGER), 'utf8'));
  try {
    const entries = Object.entries(z.record(z.string(), entrySchema).parse(JSON.parse(text ?? '{}')));
    return new Map(entries.filter(([path]) => isInside(path)));
  } catch {
    return new Map();
  }
}

export function writeLedger(folder: string, ledger: Ledger): void {
  writeWhole(folder, LEDGER, JSON.stringify(Object.fromEntries(ledger)));
}
