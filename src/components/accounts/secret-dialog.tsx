'use client';

import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { CopyField } from '@/components/shared/copy-field';

interface SecretDialogProps {
  title: string;
  description: string;
  secret: string;
  onClose: () => void;
}

/** Shows a link or a token, of which Forge keeps only a hash. */
export function SecretDialog({ title, description, secret, onClose }: SecretDialogProps): ReactNode {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(secret);
      toast('Copied.');
      onClose();
    } catch {
      toast.error('The browser does not allow copying here; select the text and copy it yourself.');
    }
  }
  return (
    <ConfirmDialog
      title={title}
      description={`${description} It is not shown again.`}
      confirmLabel="Copy and close"
      cancelLabel="Done"
      onConfirm={() => void copy()}
      onOpenChange={onClose}
    >
      <CopyField label={title} value={secret} />
    </ConfirmDialog>
  );
}
