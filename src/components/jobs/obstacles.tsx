import type { ReactNode } from 'react';
import { Section } from '@/components/shared/section';
import { ScreenLink } from '@/components/shell/screen-link';
import { mayOpen } from '@/components/shell/screens';
import { useProject } from '@/components/shell/use-project';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { causeOf } from '@/domain/job-causes';
import { STAGES, WAITS_FOR_A_PERSON } from '@/domain/jobs';
import { RetryButton } from './retry-button';
import { countJobs, type Queue } from './use-queue';

export function Obstacles({ queue }: { queue: Queue }): ReactNode {
  if (queue.obstacles.length === 0) return null;
  return (
    <Section title="Held up" actions={countJobs(queue, 'blocked') > 0 && <RetryButton label="Retry all blocked" />}>
      <ul aria-label="Causes" className="divide-y rounded-lg border bg-card">
        {queue.obstacles.map((obstacle) => (
          <Obstacle key={`${obstacle.code} ${obstacle.isBlocked}`} {...obstacle} />
        ))}
      </ul>
    </Section>
  );
}

function Obstacle({ code, isBlocked, count, message, stages }: Queue['obstacles'][number]): ReactNode {
  const project = useProject();
  const { title, remedy, place } = causeOf(code);
  const needsPerson = isBlocked || WAITS_FOR_A_PERSON.includes(code);
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-3 py-2.5">
      <div className="grid min-w-0 flex-1 basis-80 gap-0.5">
        <p className="flex flex-wrap items-center gap-x-2">
          <Badge variant={isBlocked ? 'destructive' : needsPerson ? 'warning' : 'secondary'}>
            {count.toLocaleString('en')} {isBlocked ? 'blocked' : 'waiting'}
          </Badge>
          <span className="font-medium">{title}</span>
          <span className="text-xs text-muted-foreground">{stages.map((stage) => STAGES[stage].label).join(', ')}</span>
        </p>
        <p>{needsPerson ? (remedy ?? 'Retry.') : 'Nothing to do: Forge tries again by itself.'}</p>
        <p className="text-xs wrap-anywhere text-muted-foreground">
          {count > 1 && 'For example: '}
          {message} <code>{code}</code>
        </p>
      </div>
      <div className="flex flex-wrap gap-1.5">
        <Button asChild variant="ghost" size="sm">
          <ScreenLink
            to={`jobs?view=${isBlocked ? 'blocked' : 'waiting'}&code=${encodeURIComponent(code)}`}
            scroll={false}
          >
            Show jobs
          </ScreenLink>
        </Button>
        {needsPerson && place && mayOpen(project, place[1]) && (
          <Button asChild variant="outline" size="sm">
            <ScreenLink to={place[1]}>Open {place[0]}</ScreenLink>
          </Button>
        )}
        {isBlocked && <RetryButton label="Retry these" code={code} />}
      </div>
    </li>
  );
}
