'use client';

import { Slot } from 'radix-ui';
import { type ReactElement, type ReactNode, useId } from 'react';
import { cn } from '@/components/ui/cn';
import { Label } from '@/components/ui/label';

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  /** Puts the control before its label, as suits a switch or a checkbox. */
  inline?: boolean;
  className?: string;
  /** One control, which is given its id and description. */
  children: ReactElement;
}

export function Field({ label, hint, inline, className, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div
      className={cn(
        'grid content-start',
        inline ? 'grid-cols-[auto_1fr] items-center gap-x-2.5' : 'gap-1.5',
        className,
      )}
    >
      <Label htmlFor={id} className={cn(inline && 'col-start-2 row-start-1')}>
        {label}
      </Label>
      <Slot.Root id={id} aria-describedby={hint ? `${id}-hint` : undefined}>
        {children}
      </Slot.Root>
      {hint && (
        <p id={`${id}-hint`} className={cn('text-xs text-muted-foreground', inline && 'col-start-2')}>
          {hint}
        </p>
      )}
    </div>
  );
}
