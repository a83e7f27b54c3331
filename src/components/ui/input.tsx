import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

export function Input({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return <input className={cn('control h-8 file:mr-2 file:h-full file:font-medium', className)} {...props} />;
}
