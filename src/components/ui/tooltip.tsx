'use client';

import { Tooltip as Primitive } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

export const TooltipProvider = Primitive.Provider;
export const Tooltip = Primitive.Root;
export const TooltipTrigger = Primitive.Trigger;

export function TooltipContent({ className, ...props }: ComponentProps<typeof Primitive.Content>): ReactNode {
  return (
    <Primitive.Portal>
      <Primitive.Content
        sideOffset={4}
        className={cn('z-50 max-w-xs rounded-md border bg-popover px-2 py-1 text-xs shadow-md', className)}
        {...props}
      />
    </Primitive.Portal>
  );
}
