import type { Outputs } from '@/components/api/trpc';

export type Source = Outputs['sources']['list'][number];
export type Site = NonNullable<Source['site']>;

export interface SourceDialogProps {
  source: Source;
  onClose: () => void;
}
