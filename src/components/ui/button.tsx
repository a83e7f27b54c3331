import { cva, type VariantProps } from 'class-variance-authority';
import { Slot } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

const buttonVariants = cva(
  'inline-flex shrink-0 cursor-pointer items-center justify-center gap-1.5 rounded-md text-sm font-medium whitespace-nowrap disabled:pointer-events-none disabled:opacity-50',
  {
    variants: {
      variant: {
        default: 'bg-primary text-primary-foreground hover:bg-primary/90',
        destructive: 'bg-destructive text-primary-foreground hover:bg-destructive/90',
        outline: 'border border-input bg-card shadow-xs hover:bg-muted',

        ghost: 'text-muted-foreground hover:bg-accent hover:text-foreground',
        link: 'link',
      },
      size: { default: 'h-8 px-3', sm: 'h-7 px-2.5', lg: 'h-9 px-4', icon: 'size-8', 'icon-sm': 'size-7' },
    },
    defaultVariants: { variant: 'default', size: 'default' },
  },
);

export type ButtonProps = ComponentProps<'button'> & VariantProps<typeof buttonVariants> & { asChild?: boolean };

export function Button({ className, variant, size, asChild, ...props }: ButtonProps): ReactNode {
  const Element = asChild ? Slot.Root : 'button';
  return <Element className={cn(buttonVariants({ variant, size }), className)} {...props} />;
}
