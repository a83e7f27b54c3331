import type { PlannedWork } from '@/domain/estimate';
import { POLICY } from '@/domain/actor';
import { DEFAULT_LANGUAGE_CODES, describeLanguage } from '@/domain/languages';
import { SAMPLE_DRAFT } from '@/domain/writing/samples';
import type { TranscreationTask } from '@/domain/writing/tasks';
import { createProject } from '@/server/projects/create-project';
import { estimateWork } from '@/server/writing/estimate-work';
import { loadHouseStyle } from '@/server/writing/load-house-styles';
import { answer } from '@worker/demo-model/answer';
import { validate } from '@worker/models/judge-answer';
import type { CallScope, ModelGateway } from '@worker/models/model-gateway';
import { createWriter } from '@worker/writing/create-writer';
import type { Benchmark } from './main';
import { seconds, withBenchRuntime } from './support';

const ARTICLES = 1000;
const TRANSCREATED_ARTICLES = 50;

/** Estimates for 1,000 articles of 1,200 words in 23 languages, then the writer and the demo model with no HTTP between. */
const writing: Benchmark = () =>
  withBenchRuntime({}, async (runtime) => {
    const { id } = await createProject(runtime.db, POLICY, { topic: 'Home heating', usesDemoModel: true });
    let demoSeconds = 0;
    const direct: ModelGateway = {
      async ask(_, request) {
        let reply = '';
        demoSeconds += await seconds(() => (reply = answer(request.user)));
        return validate(request, JSON.parse(reply), 'demo');
      },
      close: async () => {},
    };
    const writer = createWriter(direct, await loadHouseStyle(runtime.db, id));
    const scope = {} as CallScope;
    const languages = DEFAULT_LANGUAGE_CODES.slice(1);
    const markets = languages.map(describeLanguage);

    const unwritten: PlannedWork[] = [];
    const tasks: TranscreationTask[] = [];
    for (let masterId = 1; masterId <= ARTICLES; masterId++) {
      const draft = { ...SAMPLE_DRAFT, masterId, title: `Article ${masterId}` };
      const { value: source } = await writer.draftArticle(scope, draft);
      const requests = source.blocks.map((block) => ({ blockId: block.id }));
      unwritten.push({ kind: 'article', ...draft, languages });
      tasks.push(...markets.map((language) => ({ source, language, requests, kept: new Map(), glossary: [] })));
    }
    const written = tasks.map((task) => ({ kind: 'transcreation', task }) as const);
    const some = tasks.slice(0, TRANSCREATED_ARTICLES * languages.length);
    demoSeconds = 0;
    const bothSeconds = await seconds(async () => {
      for (const task of some) await writer.transcreateBlocks(scope, task);
    });
    return {
      estimate_1000_unwritten_articles_ms: 1000 * (await seconds(() => estimateWork(runtime, id, unwritten))),
      estimate_1000_written_articles_ms: 1000 * (await seconds(() => estimateWork(runtime, id, written))),
      writer_pages_per_s: some.length / (bothSeconds - demoSeconds),
      demo_model_pages_per_s: some.length / demoSeconds,
    };
  });

export default writing;
