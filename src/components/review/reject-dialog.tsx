'use client';

import type { ReactNode } from 'react';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { Input } from '@/components/ui/input';

interface RejectDialogProps {
  title: string;
  pending: boolean;
  onReject: (reason: string) => void;
  onClose: () => void;
}

export function RejectDialog({ title, pending, onReject, onClose }: RejectDialogProps): ReactNode {
  return (
    <ConfirmDialog
      title={title}
      description="What was approved before stays live. A rejected text waits until someone edits it or has it written again."
      confirmLabel="Reject"
      destructive
      pending={pending}
      onOpenChange={onClose}
      onConfirm={(fields) => onReject(textOf(fields, 'reason'))}
    >
      <Field label="Reason">
        <Input name="reason" dir="auto" required maxLength={2000} autoComplete="off" />
      </Field>
    </ConfirmDialog>
  );
}
