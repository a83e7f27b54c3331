import type { ReactNode } from 'react';
import { Badge, type BadgeVariant } from '@/components/ui/badge';
import type { SyncState } from '@/domain/sync/history';

const STATES: Record<SyncState, [label: string, BadgeVariant]> = {
  stopped: ['Stopped', 'destructive'],
  retrying: ['Retrying', 'warning'],
  running: ['Running', 'default'],
  waiting: ['Waiting', 'secondary'],
  done: ['Done', 'success'],
};

export function StateBadge({ state, doneLabel }: { state: SyncState; doneLabel?: string }): ReactNode {
  const [label, variant] = STATES[state];
  return <Badge variant={variant}>{(state === 'done' && doneLabel) || label}</Badge>;
}
