import { POLICY } from '@/domain/actor';
import { seeded } from '@/domain/writing/seeded';
import { loadContexts } from '@/server/knowledge/load-contexts';
import { insertArticles } from '@/server/planning/insert-articles';
import { createProject } from '@/server/projects/create-project';
import { createProse } from '@worker/demo-model/prose';
import type { Benchmark } from './main';
import { seconds, withBenchRuntime } from './support';

const ASSETS = 1000;
const ASSET_BYTES = 5000;
const TITLES = 40;

/** The passages for a batch of titles, from assets that all cover them: as a worker first reads them, and again. */
const knowledge: Benchmark = () =>
  withBenchRuntime({}, async ({ db }) => {
    const { id: projectId } = await createProject(db, POLICY, { topic: 'Home heating', usesDemoModel: true });
    const random = seeded('knowledge');
    const text = (bytes: number): string => createProse('en').text(random, bytes);
    await db.knowledgeAsset.createMany({
      data: Array.from({ length: ASSETS }, () => ({
        projectId,
        kind: 'note',
        title: text(50),
        text: text(ASSET_BYTES),
        acceptedBy: 'Editor',
      })),
    });
    const masterIds = await insertArticles(
      db,
      projectId,
      Array.from({ length: TITLES }, (_, at) => ({
        title: text(60),
        subject: String(at),
        refusal: null,
        intentType: 'how_to',
        targetWordCount: 1200,
        titleStatus: 'approved',
      })),
    );
    return {
      knowledge_first_contexts_s: await seconds(() => loadContexts(db, masterIds)),
      knowledge_later_contexts_s: await seconds(() => loadContexts(db, masterIds)),
    };
  });

export default knowledge;
