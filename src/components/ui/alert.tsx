import { cva, type VariantProps } from 'class-variance-authority';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

const alertVariants = cva(
  'relative rounded-lg border px-3 py-2.5 has-[>svg]:pl-9 [&>svg]:absolute [&>svg]:top-3 [&>svg]:left-3',
  {
    variants: {
      variant: {
        default: 'bg-muted [&>svg]:text-muted-foreground',
        success: 'border-success/25 bg-success/5 [&>svg]:text-success',
        warning: 'border-warning/25 bg-warning/5 [&>svg]:text-warning',
        destructive: 'border-destructive/25 bg-destructive/5 [&>svg]:text-destructive',
      },
    },
    defaultVariants: { variant: 'default' },
  },
);

export function Alert({
  className,
  variant,
  ...props
}: ComponentProps<'div'> & VariantProps<typeof alertVariants>): ReactNode {
  return (
    <div
      role={variant === 'destructive' ? 'alert' : 'status'}
      className={cn(alertVariants({ variant }), className)}
      {...props}
    />
  );
}

export function AlertTitle({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={cn('font-medium', className)} {...props} />;
}

export function AlertDescription({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={cn('wrap-anywhere text-muted-foreground', className)} {...props} />;
}
