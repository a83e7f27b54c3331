'use client';

import type { ReactNode } from 'react';
import { Dialog, DialogContent, DialogDescription, DialogHeader, DialogTitle } from '@/components/ui/dialog';

interface PanelProps {
  title: string;
  description: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A wide dialog for reading, rendered only while it is open. */
export function Panel({ title, description, onClose, children }: PanelProps): ReactNode {
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogContent className="top-[6dvh] max-h-[88dvh] max-w-4xl grid-cols-1">
        <DialogHeader>
          <DialogTitle>{title}</DialogTitle>
          <DialogDescription>{description}</DialogDescription>
        </DialogHeader>
        {children}
      </DialogContent>
    </Dialog>
  );
}
