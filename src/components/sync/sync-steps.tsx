import type { ReactNode } from 'react';
import type { Outputs } from '@/components/api/trpc';
import { cn } from '@/components/ui/cn';
import { duration } from '@/domain/format';
import { STAGES } from '@/domain/jobs';
import { type Step, STEPS } from '@/domain/sync/history';
import { StateBadge } from './state-badge';

type Sync = Outputs['sync']['history']['syncs'][number];

/** Steps that say what is going on, not what came of it. */
const UNDER_WAY = new Set<Step>([
  'started',
  'fetching',
  'fetched',
  'comparing',
  'pushing',
  'uploading',
  'posting',
  'reading_site',
  'asking_model',
  'completed',
  'warning',
]);

/** One line: why a sync stopped, where it is, or what it did. */
export function summarize({ messages }: Sync): string {
  const failure = messages.find((message) => message.failure)?.failure;
  const shown = messages.flatMap(({ state, steps }) =>
    state === 'done' ? steps.filter(({ step }) => !UNDER_WAY.has(step)) : steps.slice(-1),
  );
  const parts = shown.map(({ step, count }) => STEPS[step] + (count === null ? '' : `: ${count.toLocaleString('en')}`));
  return failure ?? [...new Set(parts)].join(' · ');
}

export function SyncSteps({ sync }: { sync: Sync }): ReactNode {
  return (
    <div className="grid gap-4 border-t bg-muted/50 py-3 pr-3 pl-10">
      {sync.messages.map(({ id, connectionName, stage, state, steps }) => (
        <div key={id} className="grid gap-1.5">
          <h3 className="flex flex-wrap items-center gap-2 font-medium wrap-anywhere">
            {STAGES[stage].label}
            <span className="font-normal text-muted-foreground">{connectionName}</span>
            <StateBadge state={state} />
          </h3>
          <ol aria-label="Steps" className="grid gap-0.5">
            {steps.map(({ step, count, detail, at, ...event }) => (
              <li key={event.id} className={cn('flex gap-3', step === 'failed' && 'text-destructive')}>
                <span className="w-14 shrink-0 text-right text-muted-foreground tabular-nums">
                  {duration((at.getTime() - steps[0]!.at.getTime()) / 1000)}
                </span>
                <span className="w-44 shrink-0">{STEPS[step]}</span>
                {count !== null && <span className="font-medium tabular-nums">{count.toLocaleString('en')}</span>}
                {step.startsWith('pull_request') && detail?.startsWith('https://') ? (
                  <a className="link wrap-anywhere" href={detail} target="_blank" rel="noreferrer">
                    {detail}
                  </a>
                ) : (
                  <span className="min-w-0 wrap-anywhere whitespace-pre-line">{detail}</span>
                )}
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
