import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

export function Textarea({ className, ...props }: ComponentProps<'textarea'>): ReactNode {
  return <textarea className={cn('control field-sizing-content min-h-16 py-1.5', className)} {...props} />;
}
