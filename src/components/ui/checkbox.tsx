'use client';

import { Check, Minus } from 'lucide-react';
import { Checkbox as Primitive } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

export function Checkbox({ className, ...props }: ComponentProps<typeof Primitive.Root>): ReactNode {
  return (
    <Primitive.Root
      className={cn(
        'grid size-4 shrink-0 cursor-pointer place-content-center rounded border border-primary bg-primary text-primary-foreground disabled:opacity-50 data-[state=unchecked]:border-muted-foreground/60 data-[state=unchecked]:bg-background',
        className,
      )}
      {...props}
    >
      <Primitive.Indicator>
        {props.checked === 'indeterminate' ? (
          <Minus className="size-3" />
        ) : (
          <Check className="size-3" strokeWidth={3} />
        )}
      </Primitive.Indicator>
    </Primitive.Root>
  );
}
