import type { Actor } from '@/domain/actor';
import { groupBy, unique } from '@/domain/collections';
import type { Estimate } from '@/domain/estimate';
import type { Unit } from '@/server/database/unit-of-work';
import type { Runtime } from '@/server/runtime';
import { previewWork } from '@/server/work/preview-work';

export interface TouchedLanguage {
  language: string;
  pages: number;
  /** Blocks that the model would write. */
  written: number;
  reused: number;
  conflicts: number;
  /** Unaligned translations, which go to a person as a whole. */
  stale: number;
}

export interface ChangePreview {
  estimate: Estimate;
  languages: TouchedLanguage[];
  /** The blocks that go to the model, where one article alone is touched. */
  blockIds: string[];
}

/** What an operation would cost and touch, summed up by language. */
export async function previewChange(
  { runtime, actor }: { runtime: Runtime; actor: Actor },
  projectId: number,
  operation: (unit: Unit) => Promise<unknown>,
): Promise<ChangePreview> {
  const { estimate, touched } = await previewWork(runtime, actor, projectId, operation);
  const languages = [...groupBy(touched, ({ language }) => language)].map(([language, pages]) => {
    const sum = (countOf: (page: (typeof pages)[number]) => number): number =>
      pages.reduce((total, page) => total + countOf(page), 0);
    return {
      language,
      pages: pages.length,
      written: sum(({ blockIds }) => blockIds.length),
      reused: sum(({ reused }) => reused),
      conflicts: sum(({ conflictIds }) => conflictIds.length),
      stale: sum(({ goesStale }) => Number(goesStale)),
    };
  });
  const isOneArticle = touched.every(({ masterId }) => masterId === touched[0]!.masterId);
  return { estimate, languages, blockIds: isOneArticle ? unique(touched.flatMap(({ blockIds }) => blockIds)) : [] };
}
