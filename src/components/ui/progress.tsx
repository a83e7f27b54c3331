'use client';

import { Progress as Primitive } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

/** `value` is a percentage. */
export function Progress({
  className,
  value,
  ...props
}: ComponentProps<typeof Primitive.Root> & { 'aria-label': string }): ReactNode {
  const percent = Math.min(100, Math.max(0, value || 0));
  return (
    <Primitive.Root
      value={percent}
      className={cn('h-1.5 w-full overflow-hidden rounded-full bg-accent text-primary', className)}
      {...props}
    >
      <Primitive.Indicator className="h-full bg-current transition-[width]" style={{ width: `${percent}%` }} />
    </Primitive.Root>
  );
}
