import type { ReactNode } from 'react';
import { Skeleton } from '@/components/ui/skeleton';
import { ErrorAlert } from './error-alert';

export interface Loadable<Data> {
  data: Data | undefined;
  error: { message: string } | null;
  refetch?: () => unknown;
}

/** Shows a query's data, or else its error or a placeholder. Data stays on screen when a later refresh fails. */
export function QueryBoundary<Data>({
  query,
  children,
}: {
  query: Loadable<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error) {
    return (
      <ErrorAlert error={query.error}>
        {query.refetch && (
          <button type="button" className="link" onClick={() => query.refetch?.()}>
            Try again
          </button>
        )}
      </ErrorAlert>
    );
  }
  return (
    <output aria-label="Loading" className="grid gap-2">
      <Skeleton className="h-7" />
      <Skeleton className="h-7" />
      <Skeleton className="h-7 w-2/3" />
    </output>
  );
}
