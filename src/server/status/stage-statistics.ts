import { type Period, PERIODS } from '@/domain/job-filters';
import type { StageName } from '@/domain/jobs';
import { type Db, Prisma } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { type Span, stageFacts } from './history/stage-facts';

export interface Figures {
  done: number;
  blocked: number;
  /** Passing faults that the finished jobs met on the way. */
  retries: number;
  tokens: number;
  /** From a job's last claim to its end, to within a tenth. */
  medianSeconds: number | null;
  p95Seconds: number | null;
}

export interface Step {
  start: Date;
  done: Partial<Record<StageName, number>>;
}

export interface StageStatistics {
  stages: (Figures & { stage: StageName })[];
  steps: Step[];
  /** Why jobs were blocked, the commonest cause first. */
  blocks: { stage: StageName; code: string; count: number }[];
}

export interface StageStep extends Figures {
  start: Date;
  /** Jobs that waited or ran at the step's end. */
  depth: number;
}

interface Choice {
  projectId: number;
  period: Period;
}

const NO_FIGURES: Figures = { done: 0, blocked: 0, retries: 0, tokens: 0, medianSeconds: null, p95Seconds: null };

/** A period's steps, the last of which holds this moment, and an expression for the step of a time. */
function stepsOf({ projectId, period }: Choice): { span: Span; starts: Date[]; stepOf: (time: string) => Prisma.Sql } {
  const { steps, stepSeconds } = PERIODS[period];
  const first = Math.floor(Date.now() / 1000 / stepSeconds) - steps + 1;
  const starts = Array.from({ length: steps }, (_, at) => new Date((first + at) * stepSeconds * 1000));
  return {
    span: { projectId, since: starts[0]!, stepSeconds },
    starts,
    // The database's clock may be a step ahead of this one.
    stepOf: (time) =>
      Prisma.sql`least(floor(date_part('epoch', ${Prisma.raw(time)}) / ${stepSeconds}) - ${first}, ${steps - 1})::integer`,
  };
}

/** The `Figures` of each `key` of a table of facts. `growth` is the jobs queued, less those finished. */
function figuresBy(facts: Prisma.Sql): Prisma.Sql {
  const sumOf = (fact: string): Prisma.Sql => Prisma.sql`coalesce(sum(count) FILTER (WHERE fact = ${fact}), 0)`;
  const percentile = (share: number): Prisma.Sql =>
    Prisma.sql`min(seconds / count) FILTER (WHERE fact = 'done' AND up_to_here >= ${share}::float8 * total)`;
  return Prisma.sql`
    SELECT key, ${sumOf('done')} AS done, ${sumOf('blocked')} AS blocked, ${sumOf('tokens')} AS tokens, sum(retries) AS retries,
      ${percentile(0.5)} AS "medianSeconds", ${percentile(0.95)} AS "p95Seconds",
      ${sumOf('queued')} - ${sumOf('done')} - ${sumOf('blocked')} - ${sumOf('cancelled')} AS growth
    FROM (
      SELECT key, fact, sum(count) AS count, sum(retries) AS retries, sum(seconds) AS seconds,
        sum(sum(count)) OVER (PARTITION BY key, fact ORDER BY band) AS up_to_here,
        sum(sum(count)) OVER (PARTITION BY key, fact) AS total
      FROM ${facts} facts GROUP BY key, fact, band
    ) bands GROUP BY key`;
}

/** How many jobs each stage finished in each step of a period. */
export async function stageSteps(db: Db, choice: Choice): Promise<Step[]> {
  const { span, starts, stepOf } = stepsOf(choice);
  const counts = await jsonRows<{ stage: StageName; step: number; done: number }>(
    db,
    Prisma.sql`SELECT stage, ${stepOf('starts_at')} AS step, sum(count) AS done FROM ${stageFacts(span)} facts
      WHERE fact = 'done' GROUP BY 1, 2`,
  );
  const steps = starts.map((start): Step => ({ start, done: {} }));
  for (const { stage, step, done } of counts) steps[step]!.done[stage] = done;
  return steps;
}

/** What each stage has finished in a period, in all and step by step. */
export async function stageStatistics(db: Db, choice: Choice): Promise<StageStatistics> {
  const facts = stageFacts(stepsOf(choice).span);
  const [stages, steps, blocks] = await Promise.all([
    jsonRows<Figures & { key: StageName; growth: number }>(
      db,
      figuresBy(Prisma.sql`(SELECT *, stage AS key FROM ${facts} facts)`),
    ),
    stageSteps(db, choice),
    db.$queryRaw<StageStatistics['blocks']>`
      SELECT stage, code, sum(count) AS count FROM ${facts} facts WHERE fact = 'blocked' GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2`,
  ]);
  return { stages: stages.map(({ key, growth: _, ...figures }) => ({ stage: key, ...figures })), steps, blocks };
}

/** One stage's figures in each step of a period, newest first. Depth is counted back from the jobs that are there now. */
export async function stageHistory(db: Db, choice: Choice & { stage: StageName }): Promise<StageStep[]> {
  const { span, starts, stepOf } = stepsOf(choice);
  const rows = await jsonRows<Figures & { key: number; growth: number }>(
    db,
    figuresBy(Prisma.sql`(
      SELECT ${stepOf('starts_at')} AS key, fact, band, count, retries, seconds FROM ${stageFacts(span)} facts
      WHERE stage = ${choice.stage}
      UNION ALL
      SELECT key, 'queued', 0, count(*), 0, 0 FROM generation_jobs, unnest(ARRAY[${stepOf('created_at')}, ${starts.length}::integer]) key
      WHERE project_id = ${span.projectId} AND status IN ('pending', 'running') AND stage = ${choice.stage} AND key >= 0
      GROUP BY 1)`),
  );
  // Unfinished jobs count where they were queued, and again in a step past the last, which so holds the present depth.
  let depth = rows.find(({ key }) => key === starts.length)?.growth ?? 0;
  return starts.toReversed().map((start, back) => {
    const row = rows.find(({ key }) => key === starts.length - 1 - back);
    const { key: _, growth, ...figures } = row ?? { key: 0, growth: 0, ...NO_FIGURES };
    const step = { start, depth, ...figures };
    depth -= growth;
    return step;
  });
}
