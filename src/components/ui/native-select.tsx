import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

/** `className` sizes the whole control, which fills its parent unless told `w-auto`. */
export function NativeSelect({ className, ...props }: ComponentProps<'select'>): ReactNode {
  return (
    <span className={cn('relative inline-flex h-8 w-full items-center', className)}>
      <select className="control h-full appearance-none truncate pr-7" {...props} />
      <ChevronDown className="pointer-events-none absolute right-2 size-3.5 text-muted-foreground" />
    </span>
  );
}

/** A select's options, from their labels by value. */
export function optionsFrom(labels: Record<string, string>): ReactNode {
  return Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
