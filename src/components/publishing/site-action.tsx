'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Allowed } from '@/components/shell/allowed';
import { Button } from '@/components/ui/button';

interface SiteActionProps {
  label: string;
  /** The dialog's, if the label does not do. */
  title?: string;
  description: string;
  run: (fields: FormData) => Promise<unknown>;
  children?: ReactNode;
}

/** A button that changes the live site, and the dialog that it opens until `run` has succeeded. */
export function SiteAction({ label, title = label, description, run, children }: SiteActionProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const action = useMutation({ mutationFn: run, meta: { toast: false }, onSuccess: () => setOpen(false) });
  function open(): void {
    action.reset();
    setOpen(true);
  }
  return (
    <Allowed to="site:publish">
      <Button size="sm" variant="ghost" onClick={open}>
        {label}
      </Button>
      <ConfirmDialog
        open={isOpen}
        onOpenChange={setOpen}
        title={title}
        description={description}
        confirmLabel={label}
        pending={action.isPending}
        onConfirm={action.mutate}
      >
        {children}
        <ErrorAlert error={action.error} />
      </ConfirmDialog>
    </Allowed>
  );
}
