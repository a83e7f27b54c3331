import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '@cli/package-root';
import { makeDocument } from '@/domain/document/make-document';
import { withClient } from '@/server/database/session';
import type { Runtime } from '@/server/runtime';
import { renderMetrics } from '@/server/system/metrics';
import { launchForge } from '@tests/support/launch-forge';
import { scratchFolder } from '@tests/support/scratch';
import { fillProject } from './fill-project';
import { percentile, seconds, withBenchRuntime } from './support';

/** 10,000 gives 240,000 pages, and needs about 15 GB of disk. */
const ARTICLES = Number(process.env.BENCH_ARTICLES ?? 1000);
const TEXTS = 20;

/** Texts of 1,200 words from the manual. Neighbouring rows get different ones, so they compress as real prose does. */
function realTexts(): object[] {
  const folder = join(PACKAGE_ROOT, 'docs');
  const manual = readdirSync(folder).flatMap((name) => (name.endsWith('.md') ? readFileSync(join(folder, name)) : []));
  const words = manual.join(' ').match(/\p{L}+[,.]?/gu)!;
  return Array.from({ length: TEXTS }, (_, number) => {
    const paragraphs = Array.from({ length: 24 }, (__, at) => {
      const start = ((number * 24 + at) * 50) % (words.length - 50);
      return words.slice(start, start + 50).join(' ');
    });
    const { blocks } = makeDocument({ title: 'Keeping a house warm', body: paragraphs.join('\n\n') }, 'model');
    const document = { blocks: blocks.map((block) => ({ ...block, sourceHash: block.hash })) };
    return { number, document, reply: JSON.stringify({ blocks: paragraphs }) };
  });
}

function giveRealTexts(url: string): Promise<void> {
  return withClient(url, async (client) => {
    await client.query('SET session_replication_role = replica');
    await client.query(
      'CREATE TEMP TABLE texts AS SELECT * FROM jsonb_to_recordset($1) AS text(number integer, document jsonb, reply text)',
      [JSON.stringify(realTexts())],
    );
    await client.query(`
      UPDATE generated_contents SET document = (SELECT document FROM texts WHERE number = page_id % ${TEXTS});
      UPDATE model_calls SET result = (SELECT reply FROM texts WHERE number = id % ${TEXTS})`);
  });
}

async function timeForge(args: string[], home: string): Promise<number> {
  const taken = await seconds(async () => {
    const { code, stderr } = await launchForge(args, { FORGE_HOME: home }).finished;
    if (code !== 0) throw new Error(stderr);
  });
  console.error(`forge ${args[0]} took ${taken.toFixed(1)} s.`);
  return taken;
}

/** The median of a scrape, which holds the System screen's queries too. */
async function timeMetrics(runtime: Runtime): Promise<number> {
  const times: number[] = [];
  while (times.length < 21) times.push(1000 * (await seconds(() => renderMetrics(runtime))));
  console.error(`A scrape took ${percentile(times, 0.5).toFixed(1)} ms.`);
  return percentile(times, 0.5);
}

/** `forge backup` of a project with four weeks' history, and `forge restore` into a new data folder. */
export default async function operations(): Promise<Record<string, number>> {
  const target = scratchFolder();
  const file = join(target, 'backup');
  try {
    const figures = await withBenchRuntime({}, async (runtime) => {
      await fillProject(runtime, { articles: ARTICLES });
      const metricsMs = await timeMetrics(runtime);
      await giveRealTexts(runtime.databaseUrl);
      return { metricsMs, backupSeconds: await timeForge(['backup', file], runtime.settings.home) };
    });
    const restoreSeconds = await timeForge(['restore', file], target);
    return { backupPages: ARTICLES * 24, ...figures, restoreSeconds, backupMegabytes: statSync(file).size / 1e6 };
  } finally {
    rmSync(target, { recursive: true, force: true });
  }
}
