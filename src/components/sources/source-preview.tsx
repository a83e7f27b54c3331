import type { ReactNode } from 'react';
import type { Outputs } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { ErrorAlert } from '@/components/shared/error-alert';
import { counted } from '@/domain/format';

export function SourcePreview({ preview }: { preview?: Outputs['sources']['preview'] }): ReactNode {
  if (!preview)
    return <EmptyState title="No preview yet" description="A preview reads three pages and stores nothing." />;
  const { fault, found, hasMorePages, samples } = preview;
  if (fault) return <ErrorAlert error={{ message: fault }} />;
  if (found === 0) {
    return (
      <EmptyState
        title="No articles found"
        description="Read it another way, or give a link selector under “How it is read”."
      />
    );
  }
  return (
    <>
      <p className="text-muted-foreground">
        {counted(found, 'page')} listed{hasMorePages && ', and more on further listing pages'}.
      </p>
      <ul aria-label="Preview" className="divide-y rounded-lg border wrap-anywhere">
        {samples.map((sample, at) => (
          <li key={at} className="grid gap-0.5 p-3">
            <a href={sample.url} target="_blank" rel="noreferrer" dir="auto" className="font-medium hover:underline">
              {sample.title || sample.url}
            </a>
            {sample.fault ? (
              <p className="text-destructive">{sample.fault}</p>
            ) : (
              <>
                <p className="text-xs text-muted-foreground">
                  {[
                    sample.publishedAt?.slice(0, 10) ?? 'No date',
                    counted(sample.words!, 'word'),
                    ...sample.labels!.slice(0, 4),
                  ].join(' · ')}
                </p>
                <p dir="auto" className="line-clamp-3 text-muted-foreground">
                  {sample.opening}
                </p>
              </>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
