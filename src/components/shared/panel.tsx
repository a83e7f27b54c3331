'use client';

import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { Dialog, DialogContent, DialogDescription, DialogHeader, DialogTitle } from '@/components/ui/dialog';

interface PanelProps {
  title: string;
  description: ReactNode;
  /** Such as a narrower `max-w-md`. */
  className?: string;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog with nothing to confirm, rendered only while it is open. */
export function Panel({ title, description, className, onClose, children }: PanelProps): ReactNode {
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent className={cn('top-[6dvh] max-h-[88dvh] max-w-4xl grid-cols-1', className)}>
        <DialogHeader>
          <DialogTitle>{title}</DialogTitle>
          <DialogDescription>{description}</DialogDescription>
        </DialogHeader>
        {children}
      </DialogContent>
    </Dialog>
  );
}
