'use client';

import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/alert';
import type { Estimate } from '@/domain/estimate';
import { describeEstimate, dollars } from '@/domain/format';
import { ConfirmDialog, type ConfirmDialogProps } from './confirm-dialog';
import { type Loadable, QueryBoundary } from './query-boundary';

/** Options for an estimate's query: worked out afresh for each dialog, and steady while it is read. */
export const ESTIMATE_QUERY = { gcTime: 0, staleTime: 'static' } as const;

/** Stands before every action that starts model work. It cannot be confirmed until the estimate is shown. */
export function EstimateDialog({
  estimate,
  children,
  disabled,
  ...props
}: ConfirmDialogProps & { estimate: Loadable<Estimate> }): ReactNode {
  return (
    <ConfirmDialog {...props} disabled={disabled || !estimate.data}>
      {children}
      <QueryBoundary query={estimate}>{(data) => <EstimateSummary estimate={data} />}</QueryBoundary>
    </ConfirmDialog>
  );
}

function EstimateSummary({ estimate }: { estimate: Estimate }): ReactNode {
  const figures = {
    'Model calls': estimate.calls.toLocaleString('en'),
    Tokens: Math.round(estimate.inputTokens + estimate.outputTokens).toLocaleString('en'),
    'Estimated cost': estimate.cost === null ? 'Price unknown' : dollars(estimate.cost),
  };
  return (
    <>
      {estimate.calls === 0 ? (
        <Alert>{describeEstimate(estimate)}</Alert>
      ) : (
        <div className="grid gap-2 rounded-lg border bg-muted p-3">
          <dl className="grid grid-cols-3 gap-3">
            {Object.entries(figures).map(([name, figure]) => (
              <div key={name}>
                <dt className="text-xs text-muted-foreground">{name}</dt>
                <dd className="text-base font-semibold tabular-nums">{figure}</dd>
              </div>
            ))}
          </dl>
          <p className="font-mono text-xs wrap-anywhere text-muted-foreground empty:hidden">
            {estimate.models.join(', ')}
          </p>
        </div>
      )}
      {estimate.warning && (
        <Alert variant="warning">
          <TriangleAlert />
          {estimate.warning}
        </Alert>
      )}
    </>
  );
}
