import { createAccount } from '@/server/accounts/credentials';
import { timeApprovals, timeStringFile } from './editing/browser';
import { ADMINISTRATOR, withConsole } from './editing/open-console';
import { timeIndexing, timeQueries } from './editing/queries';
import { seedStringFile, seedTitles } from './editing/seed';
import { fillProject } from './fill-project';
import { withBenchRuntime } from './support';

const PATH = '/p/home-heating';

/** An editor's day in a project of 10,000 articles. It drives the built console. */
export default function benchmark(): Promise<Record<string, number>> {
  return withBenchRuntime({}, async (runtime) => {
    const { db } = runtime;
    const projectId = await fillProject(runtime);
    await seedTitles(db, projectId);
    const stringsId = await seedStringFile(db, projectId);
    await createAccount(db, { ...ADMINISTRATOR, isAdministrator: true });
    return {
      ...(await timeQueries(runtime, projectId, stringsId)),
      ...(await withConsole(runtime, async (page) => ({
        ...(await timeApprovals(page, db, PATH)),
        ...(await timeStringFile(page, PATH, stringsId)),
      }))),
      'indexing a new page’s title, µs': await timeIndexing(runtime),
    };
  });
}
