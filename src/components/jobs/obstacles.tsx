import type { ReactNode } from 'react';
import { Section } from '@/components/shared/section';
import { Badge } from '@/components/ui/badge';
import { RetryButton } from './retry-button';
import { countJobs, type Queue } from './use-queue';

export function Obstacles({ queue }: { queue: Queue }): ReactNode {
  if (queue.obstacles.length === 0) return null;
  return (
    <Section title="Held up" actions={countJobs(queue, 'blocked') > 0 && <RetryButton label="Retry all blocked" />}>
      <ul className="divide-y rounded-lg border bg-card">
        {queue.obstacles.map(({ code, isBlocked, count, message }) => (
          <li key={`${code} ${isBlocked}`} className="flex min-h-10 items-center gap-3 px-3 py-1.5">
            <Badge variant={isBlocked ? 'destructive' : 'warning'}>
              {count.toLocaleString('en')} {isBlocked ? 'blocked' : 'waiting'}
            </Badge>
            <p className="flex-1 wrap-anywhere">
              {message} <code className="text-xs text-muted-foreground">{code}</code>
            </p>
            {isBlocked && <RetryButton label="Retry these" code={code} />}
          </li>
        ))}
      </ul>
    </Section>
  );
}
