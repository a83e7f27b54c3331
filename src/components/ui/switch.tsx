'use client';

import { Switch as Primitive } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

export function Switch({ className, ...props }: ComponentProps<typeof Primitive.Root>): ReactNode {
  return (
    <Primitive.Root
      className={cn(
        'inline-flex h-5 w-8 shrink-0 cursor-pointer items-center rounded-full bg-input p-0.5 disabled:opacity-50 data-[state=checked]:bg-primary',
        className,
      )}
      {...props}
    >
      <Primitive.Thumb className="size-4 rounded-full bg-background transition-transform data-[state=checked]:translate-x-3" />
    </Primitive.Root>
  );
}
