import { POLICY } from '@/domain/actor';
import { type KeywordFile, readKeywords } from '@/domain/files/keywords/read-keywords';
import { transact } from '@/server/database/unit-of-work';
import { importKeywords } from '@/server/files/import-keywords';
import { listKeywords } from '@/server/files/list-keywords';
import { createProject } from '@/server/projects/create-project';
import type { Benchmark } from './main';
import { seconds, withBenchRuntime } from './support';

const KEYWORDS = 50_000;

/** Reads, stores and lists a keyword export of 50,000 rows. */
const files: Benchmark = () =>
  withBenchRuntime({}, async ({ db }) => {
    const { id: projectId } = await createProject(db, POLICY, { topic: 'Home heating', usesDemoModel: true });
    const rows = Array.from(
      { length: KEYWORDS },
      (_, at) => `${at},heat pump model ${at} cost,us,${at % 100},${at},1.5`,
    );
    const bytes = Buffer.from(['#,Keyword,Country,Difficulty,Volume,CPC', ...rows].join('\n'));
    const fileName = 'keywords.csv';
    let file: KeywordFile;
    return {
      read_50k_keywords_s: await seconds(async () => (file = await readKeywords(bytes, fileName))),
      store_50k_keywords_s: await seconds(() =>
        transact(db, POLICY, (unit) => importKeywords(unit, { projectId, fileName, file })),
      ),
      list_50k_keywords_s: await seconds(() => listKeywords(db, projectId)),
    };
  });

export default files;
