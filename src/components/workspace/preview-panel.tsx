'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { Panel } from '@/components/shared/panel';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useDesk } from './desk';
import { Rendered } from './rendered';

export function PreviewPanel({ onClose }: { onClose: () => void }): ReactNode {
  const { ids, page, revision, typing } = useDesk();
  const preview = useQuery(
    useTRPC().review.previewPage.queryOptions(
      { ...ids, revisionId: revision.id, texts: {}, ...typing.draft },
      { meta: { live: false } },
    ),
  );
  return (
    <Panel title="Preview" description="The text as the site renders it, with your unsaved changes." onClose={onClose}>
      <QueryBoundary query={preview}>
        {({ title, description, html }) => (
          <article
            lang={page.language}
            dir={page.direction}
            className="mx-auto grid w-full max-w-2xl grid-cols-1 gap-3"
          >
            <h2 className="text-2xl font-semibold tracking-tight">{title}</h2>
            <p className="text-base text-muted-foreground">{description}</p>
            <Rendered html={html} />
          </article>
        )}
      </QueryBoundary>
    </Panel>
  );
}
