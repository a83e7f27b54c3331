import type { ReactNode } from 'react';
import { Badge, type BadgeVariant } from '@/components/ui/badge';
import type { ProviderView } from '@/server/models/list-providers';

const STATES: Record<ProviderView['state'], [label: string, BadgeVariant]> = {
  ready: ['Ready', 'success'],
  slowed: ['Slowed', 'warning'],
  down: ['Not answering', 'destructive'],
  stopped: ['Stopped', 'destructive'],
};

export function ProviderState({ state }: Pick<ProviderView, 'state'>): ReactNode {
  const [label, variant] = STATES[state];
  return <Badge variant={variant}>{label}</Badge>;
}
