'use client';

import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { Panel } from '@/components/shared/panel';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { RelativeTime } from '@/components/shared/relative-time';
import { Badge } from '@/components/ui/badge';
import type { RevisionReason } from '@/server/content/add-revisions';
import { useDesk } from './desk';
import { RevisionChanges } from './revision-changes';

const REASONS: Record<RevisionReason, string> = {
  draft: 'Drafted',
  transcreation: 'Transcreated',
  qa_redo: 'Redone after QA',
  regeneration: 'Regenerated',
  import: 'Read from a file',
  edit: 'Edited',
  replace: 'Search and replace',
  resolution: 'Conflict resolved',
  restore: 'Restored',
};

export function HistoryPanel({ onClose }: { onClose: () => void }): ReactNode {
  const { ids, page, revision } = useDesk();
  const [chosenId, choose] = useState(revision.id);
  const history = useQuery(useTRPC().review.history.queryOptions(ids, { gcTime: 0 }));
  return (
    <Panel title="History" description="Every version is kept. The arrow keys move through them." onClose={onClose}>
      <QueryBoundary query={history}>
        {(entries) => (
          <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[15rem_minmax(0,1fr)]">
            <fieldset aria-label="Versions" className="grid min-w-0 grid-cols-1 gap-0.5">
              {entries.map(({ id, number, reason, authorName, createdAt, decision }) => (
                <label
                  key={id}
                  className="relative cursor-pointer rounded-md px-2 py-1.5 outline-ring hover:bg-muted has-checked:bg-accent has-focus-visible:outline-2"
                >
                  <input
                    type="radio"
                    name="revision"
                    className="sr-only"
                    // oxlint-disable-next-line jsx-a11y/no-autofocus -- the list arrives after the dialog has taken the focus
                    autoFocus={id === revision.id}
                    checked={id === chosenId}
                    onChange={() => choose(id)}
                  />
                  <span className="flex items-center justify-between gap-2 font-medium">
                    {number}. {REASONS[reason]}
                    {id === page.approvedRevisionId && <Badge variant="success">Approved</Badge>}
                    {decision?.status === 'rejected' && <Badge variant="destructive">Rejected</Badge>}
                  </span>
                  <span className="block truncate text-xs text-muted-foreground">
                    {authorName}, <RelativeTime date={createdAt} />
                  </span>
                </label>
              ))}
            </fieldset>
            <RevisionChanges
              entry={entries.find(({ id }) => id === chosenId)!}
              isNewest={chosenId === entries[0]!.id}
              onRestored={onClose}
            />
          </div>
        )}
      </QueryBoundary>
    </Panel>
  );
}
