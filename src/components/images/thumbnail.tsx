'use client';

import type { ReactNode } from 'react';
import { useProject } from '@/components/shell/use-project';
import { cn } from '@/components/ui/cn';

export function Thumbnail({
  name,
  hotlink,
  className,
}: {
  name: string;
  hotlink?: string | null;
  className?: string;
}): ReactNode {
  const { id } = useProject();
  return (
    <img
      src={hotlink ?? `/api/images/${id}/${name}`}
      alt=""
      loading="lazy"
      className={cn('aspect-3/2 w-full rounded-md border bg-muted object-cover', className)}
    />
  );
}

export function ImageGrid({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul aria-label={label} className="grid grid-cols-[repeat(auto-fill,minmax(12rem,1fr))] gap-4">
      {children}
    </ul>
  );
}
