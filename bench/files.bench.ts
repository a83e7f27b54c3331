import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { paragraph } from '@tests/content/article';
import { launchForge } from '@tests/support/launch-forge';
import { fillProject } from './fill-project';
import { writeV5 } from './fill/v5';
import type { Benchmark } from './main';
import { seconds, withBenchRuntime } from './support';

const ARTICLES = Number(process.env.BENCH_ARTICLES ?? 200);
const KEYWORDS_PER_ARTICLE = 40;

function keywordCsv(): string {
  const rows = Array.from({ length: ARTICLES * KEYWORDS_PER_ARTICLE }, (_, at) => {
    const words = paragraph(at, 1).toLowerCase().split(' ').slice(1, 4).join(' ');
    return `${at},${words} room ${at},us,${at % 100},${(at * 37) % 5000},1.5`;
  });
  return ['#,Keyword,Country,Difficulty,Volume,CPC', ...rows].join('\n');
}

/** Each import and export through the built command, start-up included, on articles of 1,200 words in 24 languages. */
const files: Benchmark = () =>
  withBenchRuntime({}, async (runtime) => {
    const { home } = runtime.settings;
    const inHome = (name: string): string => join(home, name);
    const forge = (...args: string[]): Promise<number> =>
      seconds(async () => {
        const variables = { DATABASE_URL: runtime.databaseUrl, FORGE_HOME: home };
        const { code, stderr } = await launchForge(args, variables).finished;
        if (code !== 0) throw new Error(`forge ${args.join(' ')} ended with ${code}. ${stderr}`);
      });

    async function importRevised(): Promise<number> {
      let total = 0;
      for (const part of readdirSync(inHome('xliff')).map((name) => inHome(`xliff/${name}`))) {
        const sent = readFileSync(part, 'utf8');
        const filled = sent.replace(/(<source>([^<]*)<\/source>\s*<target[^>]*>)[^<]*/g, '$1Neu: $2');
        writeFileSync(part, filled);
        total += await forge('import', 'xliff', part);
      }
      return total;
    }

    await fillProject(runtime, { articles: ARTICLES, allTextsAreFull: true });
    writeFileSync(inHome('keywords.csv'), keywordCsv());
    const v5 = writeV5(inHome('v5'), ARTICLES);
    return {
      import_keywords_s: await forge('import', 'keywords', inHome('keywords.csv')),
      export_keywords_s: await forge('export', 'csv', '--table', 'keywords'),
      export_articles_s: await forge('export', 'csv'),
      export_markdown_s: await forge('export', 'markdown', '--out', inHome('hugo')),
      export_xliff_s: await forge('export', 'xliff', '--language', 'de', '--out', inHome('xliff/de.xlf')),
      import_xliff_s: await importRevised(),
      import_v5_s: await forge('import', 'v5', v5),
    };
  });

export default files;
