import { Ban, Check, Clock, Ellipsis, Eye, EyeOff, GitMerge, History, type LucideIcon, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import type { PageState } from '@/domain/review/article-status';
import type { GridCell } from '@/server/articles/list-articles';

/** Each state has a shape as well as a colour. */
export const STATES: Record<PageState, [label: string, icon: LucideIcon, colours: string]> = {
  live: ['Live', Check, 'bg-success/15 text-success'],
  approved: ['Approved, not yet live', Clock, 'bg-accent text-success'],
  writing: ['Being written', Ellipsis, 'bg-accent text-muted-foreground'],
  waiting: ['Waiting for review', Eye, 'bg-primary/15 text-primary'],
  stale: ['Stale', History, 'bg-warning/15 text-warning'],
  conflict: ['In conflict', GitMerge, 'bg-destructive/15 text-destructive'],
  rejected: ['Rejected', X, 'bg-destructive/15 text-destructive'],
  blocked: ['Blocked', Ban, 'bg-destructive text-background'],
  skipped: ['Skipped', Minus, 'text-muted-foreground'],
  withdrawn: ['Withdrawn', EyeOff, 'bg-accent text-muted-foreground'],
};

export function describeCell({ state, isLive }: GridCell): string {
  return STATES[state][0] + (isLive && state !== 'live' ? '; an earlier version is live' : '');
}

export function StateMark({ state, isLive }: { state: PageState; isLive?: boolean }): ReactNode {
  const [, Icon, colours] = STATES[state];
  return (
    <span
      className={cn(
        'grid size-5 shrink-0 place-content-center rounded',
        colours,
        isLive && state !== 'live' && 'shadow-[0_2px_var(--success)]',
      )}
    >
      <Icon className="size-3!" strokeWidth={2.5} />
    </span>
  );
}
