'use client';

import { Label as Primitive } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

export function Label({ className, ...props }: ComponentProps<typeof Primitive.Root>): ReactNode {
  return <Primitive.Root className={cn('flex items-center gap-2 font-medium', className)} {...props} />;
}
