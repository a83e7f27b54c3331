import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

export function Card({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={cn('flex min-w-0 flex-col gap-3 rounded-lg border bg-card py-4', className)} {...props} />;
}

export function CardHeader({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={cn('grid gap-0.5 px-4', className)} {...props} />;
}

export function CardTitle({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={cn('font-semibold', className)} {...props} />;
}

export function CardDescription({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={cn('text-muted-foreground', className)} {...props} />;
}

export function CardFooter({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={cn('flex items-center gap-2 px-4', className)} {...props} />;
}
