import { join } from 'node:path';
import { build } from 'esbuild';
import { PACKAGE_ROOT } from '@cli/package-root';
import type * as Checks from '@/domain/qa/check-files';
import { DEFAULT_BANNED_PHRASES } from '@/domain/writing/default-prompts';
import { percentile } from '../support';
import type { Text } from './corpus';
import { fileOf } from './evaluate';

export const ARTICLE_WORDS = 1200;
const ROUNDS = 6;

/** The checks bundled as the product's are. tsx renames each closure as it is made, which costs them a fifth. */
async function bundledChecks(): Promise<typeof Checks> {
  const outfile = join(PACKAGE_ROOT, 'node_modules/.cache/forge/check-files.mjs');
  const entryPoints = [join(PACKAGE_ROOT, 'src/domain/qa/check-files.ts')];
  await build({ entryPoints, outfile, bundle: true, format: 'esm', platform: 'node', packages: 'external' });
  return (await import(outfile)) as typeof Checks;
}

/** Texts checked per second of CPU time, on one core, as the median of six rounds. Each text is read afresh in each round. */
export async function measureSpeed(articles: readonly Record<string, Text>[]): Promise<number> {
  const { checkFiles } = await bundledChecks();
  const files = articles.map(({ en, ...others }) => ({
    source: fileOf(en!, 'en'),
    translations: Object.entries(others).map(([language, text]) => fileOf(text, language)),
  }));
  const rates = Array.from({ length: ROUNDS }, () => {
    const start = process.cpuUsage();
    const { length } = Array.from(checkFiles(files, { minScore: 80, bannedPhrases: DEFAULT_BANNED_PHRASES }));
    const { user, system } = process.cpuUsage(start);
    return length / ((user + system) / 1e6);
  });
  return percentile(rates, 0.5);
}
