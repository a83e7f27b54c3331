import { LRUCache } from 'lru-cache';
import { JobCancelled } from '@/domain/jobs';
import { checkGrounding } from '@/domain/knowledge/check-grounding';
import { checkDocument } from '@/domain/qa/check-document';
import { type CheckedRevision, saveResults } from '@/server/qa/save-results';
import { askJudge } from '@worker/qa/ask-judge';
import { type LoadedSource, loadToCheck, type RevisionToCheck } from '@worker/qa/load-to-check';
import type { Stage } from '@worker/queue/stage';
import { scopeOf, type Services } from '@worker/services';

/** About 25 articles. What QA has read of a source takes thirty times the memory of its text. */
const KEPT_SOURCE_CHARACTERS = 400_000;

export function qaStage(
  services: Services,
): Stage<'qa', RevisionToCheck, Pick<CheckedRevision, 'findings' | 'judged'>> {
  const sources = new LRUCache<number, LoadedSource>({
    maxSize: KEPT_SOURCE_CHARACTERS,
    sizeCalculation: (source) => source.characters,
  });
  return {
    name: 'qa',
    async load(jobs) {
      const ids = jobs.map((job) => job.payload.revisionId);
      const revisions = await loadToCheck(services.db, ids, sources);
      return ids.map((id) => revisions.get(id) ?? new JobCancelled('The revision no longer exists.'));
    },
    async run({ request, hearing, grounding }, job, signal) {
      const findings = checkDocument(request);
      if (grounding) findings.push(...checkGrounding(request.document, request.language, grounding));
      if (!hearing) return { findings };
      const judgement = await askJudge(services.models, scopeOf(job, signal), request, hearing, findings);
      return { ...judgement, findings: [...findings, ...judgement.findings] };
    },
    save(unit, finished) {
      const checked = finished.map(({ input, result }) => ({ ...input.about, ...result }));
      return saveResults(unit, checked, services.settings.qaMinScore);
    },
  };
}
