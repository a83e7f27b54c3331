'use client';

import { Command as Primitive } from 'cmdk';
import { Search } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

export function Command({ className, ...props }: ComponentProps<typeof Primitive>): ReactNode {
  // Without vim's keys, which would take Ctrl-K.
  return <Primitive vimBindings={false} className={cn('flex min-h-0 min-w-0 flex-col', className)} {...props} />;
}

export function CommandInput({ className, ...props }: ComponentProps<typeof Primitive.Input>): ReactNode {
  return (
    <div className="flex h-12 shrink-0 items-center gap-2 border-b pr-10 pl-3.5">
      <Search className="text-muted-foreground" />
      <Primitive.Input
        dir="auto"
        className={cn(
          'h-full min-w-0 flex-1 bg-transparent text-base outline-none placeholder:text-muted-foreground md:text-sm',
          className,
        )}
        {...props}
      />
    </div>
  );
}

export function CommandList({ className, ...props }: ComponentProps<typeof Primitive.List>): ReactNode {
  return <Primitive.List className={cn('max-h-96 scroll-py-8 overflow-y-auto p-1.5', className)} {...props} />;
}

export function CommandGroup({ className, ...props }: ComponentProps<typeof Primitive.Group>): ReactNode {
  return (
    <Primitive.Group
      className={cn(
        '**:[[cmdk-group-heading]]:px-2 **:[[cmdk-group-heading]]:pt-2 **:[[cmdk-group-heading]]:pb-1 **:[[cmdk-group-heading]]:text-xs **:[[cmdk-group-heading]]:text-muted-foreground',
        className,
      )}
      {...props}
    />
  );
}

export function CommandItem({ className, ...props }: ComponentProps<typeof Primitive.Item>): ReactNode {
  return (
    <Primitive.Item
      className={cn(
        'flex h-9 cursor-pointer items-center gap-2 rounded-md px-2 select-none data-[selected=true]:bg-accent md:h-8 [&>svg]:text-muted-foreground',
        className,
      )}
      {...props}
    />
  );
}
