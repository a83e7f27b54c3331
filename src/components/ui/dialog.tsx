'use client';

import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { type ComponentProps, type ReactNode, useRef } from 'react';
import { cn } from './cn';

export const Dialog = Primitive.Root;
export const DialogTrigger = Primitive.Trigger;
export const DialogClose = Primitive.Close;

export function DialogContent({ className, children, ...props }: ComponentProps<typeof Primitive.Content>): ReactNode {
  // Radix gives the focus back only to a `DialogTrigger`, and most dialogs here are opened without one.
  const opener = useRef<Element>(null);
  const content = useRef<HTMLDivElement>(null);
  return (
    <Primitive.Portal>
      <Primitive.Overlay className="fixed inset-0 z-50 bg-black/40 fade-in motion-safe:animate-in" />
      <Primitive.Content
        ref={content}
        onOpenAutoFocus={() => {
          opener.current = document.activeElement;
        }}
        // A stray click must not throw away what is typed, or a secret that is shown once.
        onInteractOutside={(event) =>
          content.current?.querySelector('input:not([cmdk-input], [type=radio]), textarea') && event.preventDefault()
        }
        onCloseAutoFocus={() => (opener.current as HTMLElement | null)?.focus()}
        className={cn(
          'fixed top-[12dvh] left-1/2 z-50 grid max-h-[80dvh] w-[calc(100%-2rem)] max-w-md -translate-x-1/2 gap-4 overflow-y-auto rounded-xl border bg-popover p-5 shadow-xl outline-none',
          className,
        )}
        {...props}
      >
        {children}
        <Primitive.Close
          aria-label="Close"
          className="absolute top-3 right-3 cursor-pointer rounded-md p-1 text-muted-foreground hover:bg-accent"
        >
          <X />
        </Primitive.Close>
      </Primitive.Content>
    </Primitive.Portal>
  );
}

export function DialogHeader({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={cn('grid gap-1 pr-5', className)} {...props} />;
}

export function DialogFooter({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={cn('flex flex-wrap justify-end gap-2', className)} {...props} />;
}

export function DialogTitle({ className, ...props }: ComponentProps<typeof Primitive.Title>): ReactNode {
  return <Primitive.Title className={cn('text-base font-semibold wrap-anywhere', className)} {...props} />;
}

export function DialogDescription({ className, ...props }: ComponentProps<typeof Primitive.Description>): ReactNode {
  return <Primitive.Description className={cn('text-muted-foreground', className)} {...props} />;
}
