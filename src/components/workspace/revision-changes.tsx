'use client';

import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTRPC, useTRPCClient } from '@/components/api/trpc';
import { ChangeDialog } from '@/components/shared/change-dialog';
import { Choice } from '@/components/shared/choice';
import { Difference } from '@/components/shared/difference';
import { ESTIMATE_QUERY } from '@/components/shared/estimate-dialog';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import type { HistoryEntry } from '@/server/review/history';
import { useDesk } from './desk';

const COMPARISONS = { previous: 'What this version changed', newest: 'What has changed since' };

interface RevisionChangesProps {
  entry: HistoryEntry;
  isNewest: boolean;
  onRestored: () => void;
}

/** One version's differences, word by word, and the way back to it. */
export function RevisionChanges({ entry, isNewest, onRestored }: RevisionChangesProps): ReactNode {
  const { ids, page, mayReview } = useDesk();
  const { review } = useTRPC();

  const [against, setAgainst] = useState<keyof typeof COMPARISONS>('previous');
  const [isRestoring, setRestoring] = useState(false);

  const changes = useQuery(review.compare.queryOptions({ ...ids, revisionId: entry.id, against }));

  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="flex flex-wrap justify-between gap-2">
        <Choice
          label="Comparison"
          value={against}
          options={['previous', 'newest']}
          nameOf={(name) => COMPARISONS[name]}
          onChange={(name) => setAgainst(name!)}
        />
        {mayReview && (
          <Button variant="outline" disabled={isNewest} onClick={() => setRestoring(true)}>
            Restore this version
          </Button>
        )}
      </div>
      {entry.decision?.note && (
        <p className="text-destructive">
          Rejected by {entry.decision.decidedBy}: <bdi>{entry.decision.note}</bdi>
        </p>
      )}
      <QueryBoundary query={changes}>
        {(blocks) => (
          <ul aria-label="Differences" className="divide-y rounded-lg border *:px-3 *:py-2">
            {blocks.length === 0 && <li className="text-muted-foreground">The text is the same.</li>}
            {blocks.map(({ blockId, kind, runs }) => (
              <li key={blockId}>
                {kind === 'moved' && <Badge>Moved</Badge>}
                {kind === 'proposed' && <Badge variant="warning">Proposed in a conflict</Badge>}
                <Difference runs={runs} lang={page.language} dir={page.direction} />
              </li>
            ))}
          </ul>
        )}
      </QueryBoundary>
      {isRestoring && <RestoreDialog entry={entry} onRestored={onRestored} onClose={() => setRestoring(false)} />}
    </div>
  );
}

function RestoreDialog({
  entry,
  onRestored,
  onClose,
}: Omit<RevisionChangesProps, 'isNewest'> & { onClose: () => void }): ReactNode {
  const { ids, page, isBusy, save, show } = useDesk();
  const { review } = useTRPCClient();
  const named = { ...ids, revisionId: entry.id };
  const preview = useQuery(useTRPC().review.previewRestore.queryOptions(named, ESTIMATE_QUERY));
  function restore(): void {
    save(async () => {
      await show(await review.restore.mutate(named));
      onRestored();
    });
  }
  return (
    <ChangeDialog
      title={`Restore version ${entry.number}?`}
      description={`Its text becomes a new version, and the later ones stay in the history.${page.isSource ? ' The estimate applies once it is approved.' : ''}`}
      confirmLabel="Restore"
      preview={preview}
      pending={isBusy}
      onOpenChange={onClose}
      onConfirm={restore}
    />
  );
}
