'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import {
  Dialog,
  DialogClose,
  DialogContent,
  DialogDescription,
  DialogFooter,
  DialogHeader,
  DialogTitle,
} from '@/components/ui/dialog';

export interface ConfirmDialogProps {
  /** Leave it out where the dialog is rendered only while it is open. */
  open?: boolean;
  onOpenChange: (open: boolean) => void;
  title: string;
  description: ReactNode;
  confirmLabel: string;
  /** For a dialog whose closing undoes nothing. */
  cancelLabel?: string;
  destructive?: boolean;
  pending?: boolean;
  disabled?: boolean;
  /** The dialog is a form, and this gets its fields. It stays open until its owner closes it. */
  onConfirm: (fields: FormData) => void;
  children?: ReactNode;
}

export function ConfirmDialog({ open = true, onOpenChange, onConfirm, ...props }: ConfirmDialogProps): ReactNode {
  const isHeld = props.pending || props.disabled;
  return (
    <Dialog open={open} onOpenChange={onOpenChange}>
      <DialogContent>
        <form
          className="grid gap-4"
          onSubmit={(event) => {
            event.preventDefault();
            // React would pass the event through the portal, to a form that the dialog was opened from.
            event.stopPropagation();
            if (!isHeld) onConfirm(new FormData(event.currentTarget));
          }}
        >
          <DialogHeader>
            <DialogTitle>{props.title}</DialogTitle>
            <DialogDescription>{props.description}</DialogDescription>
          </DialogHeader>
          {props.children}
          {/* First, and never `disabled`, so that it takes the focus and Enter confirms. */}
          <DialogFooter className="flex-row-reverse justify-start">
            <Button
              type="submit"
              variant={props.destructive ? 'destructive' : 'default'}
              aria-disabled={isHeld}
              className="aria-disabled:opacity-50"
            >
              {props.confirmLabel}
            </Button>
            <DialogClose asChild>
              <Button variant="outline">{props.cancelLabel ?? 'Cancel'}</Button>
            </DialogClose>
          </DialogFooter>
        </form>
      </DialogContent>
    </Dialog>
  );
}
