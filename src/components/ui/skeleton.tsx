import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

export function Skeleton({ className, ...props }: ComponentProps<'span'>): ReactNode {
  return <span className={cn('block animate-pulse rounded-md bg-muted', className)} {...props} />;
}
