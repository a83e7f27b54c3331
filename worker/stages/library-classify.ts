import { setImmediate as nextTurn } from 'node:timers/promises';
import { createClassifier } from '@/domain/library/classify';
import { foldedWords } from '@/domain/library/words';
import { jsonParameter } from '@/server/database/json-parameter';
import { loadTopics } from '@/server/library/load-topics';
import type { Stage } from '@worker/queue/stage';
import type { Services } from '@worker/services';

const DOCUMENTS_A_JOB = 500;

type Classed = { id: number; categoryId: number | null }[];

/** Classes a stretch of the library again after the tree or its rules have changed, and queues the next stretch. */
export function libraryClassifyStage({ db }: Services): Stage<'library_classify', null, Classed> {
  return {
    name: 'library_classify',

    load: async (jobs) => jobs.map(() => null),

    async run(_, { projectId, payload }) {
      const classify = createClassifier(await loadTopics(db, projectId));
      const documents = await db.libraryDocument.findMany({
        where: { projectId, id: { gt: payload.afterId } },
        select: { id: true, title: true, labels: true, body: true },
        orderBy: { id: 'asc' },
        take: DOCUMENTS_A_JOB,
      });
      const classed: Classed = [];
      for (const { id, body, ...rest } of documents) {
        classed.push({ id, categoryId: classify({ ...rest, bodyWords: foldedWords(body) }) });
        await nextTurn();
      }
      return classed;
    },

    async save(unit, finished) {
      await unit.tx.$executeRaw`
        UPDATE library_documents document SET category_id = classed."categoryId"
        FROM json_to_recordset(${jsonParameter(finished.flatMap(({ result }) => result))}::json)
          AS classed(id integer, "categoryId" integer)
        WHERE document.id = classed.id AND document.category_id IS DISTINCT FROM classed."categoryId"`;
      for (const { job, result } of finished.filter((one) => one.result.length === DOCUMENTS_A_JOB)) {
        const { projectId } = job;
        unit.enqueue({
          stage: 'library_classify',
          projectId,
          payload: { afterId: result.at(-1)!.id },
          orderKey: `classify:${projectId}`,
        });
      }
    },
  };
}
