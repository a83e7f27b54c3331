'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import type { Estimate } from '@/domain/estimate';
import type { ConfirmDialogProps } from './confirm-dialog';
import { ESTIMATE_QUERY, EstimateDialog } from './estimate-dialog';

interface PricedDialogProps<Input> extends Pick<
  ConfirmDialogProps,
  'title' | 'description' | 'confirmLabel' | 'children'
> {
  /** A pair of procedures from `useTRPCClient()` that take the same input. */
  action: { estimate: { query(input: Input): Promise<Estimate> }; run: { mutate(input: Input): Promise<unknown> } };
  input: NoInfer<Input>;
  onDone?: () => void;
  onClose: () => void;
}

/** Shows an action's estimate, runs it once confirmed, and closes. Render it only while it is open. */
export function PricedDialog<Input>({ action, input, onDone, onClose, ...props }: PricedDialogProps<Input>): ReactNode {
  const estimate = useQuery({
    queryKey: ['estimate', useId(), input],
    queryFn: () => action.estimate.query(input),
    ...ESTIMATE_QUERY,
  });
  const run = useMutation({
    mutationFn: () => action.run.mutate(input),
    onSuccess() {
      onDone?.();
      onClose();
    },
  });
  return (
    <EstimateDialog
      {...props}
      estimate={estimate}
      pending={run.isPending}
      onConfirm={() => run.mutate()}
      onOpenChange={onClose}
    />
  );
}
