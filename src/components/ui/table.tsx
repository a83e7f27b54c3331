import type { ComponentProps, ReactNode } from 'react';
import { cn } from './cn';

export function Table({ className, ...props }: ComponentProps<'table'>): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll a wide table
    <div tabIndex={0} className="relative w-full overflow-x-auto rounded-lg border bg-card">
      <table className={cn('w-full', className)} {...props} />
    </div>
  );
}

export function TableHeader({ className, ...props }: ComponentProps<'thead'>): ReactNode {
  return <thead className={cn('border-b bg-muted/50', className)} {...props} />;
}

export function TableBody({ className, ...props }: ComponentProps<'tbody'>): ReactNode {
  return <tbody className={cn('divide-y *:hover:bg-muted/50', className)} {...props} />;
}

export function TableRow({ className, ...props }: ComponentProps<'tr'>): ReactNode {
  return <tr className={cn('data-[state=selected]:bg-primary/5', className)} {...props} />;
}

export function TableHead({ className, ...props }: ComponentProps<'th'>): ReactNode {
  return (
    <th
      className={cn('h-8 px-3 text-left text-xs font-medium whitespace-nowrap text-muted-foreground', className)}
      {...props}
    />
  );
}

export function TableCell({ className, ...props }: ComponentProps<'td'>): ReactNode {
  return <td className={cn('h-9 px-3 py-1', className)} {...props} />;
}
