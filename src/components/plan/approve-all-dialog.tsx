import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { Panel } from '@/components/shared/panel';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { counted } from '@/domain/format';
import type { PlanNode } from '@/server/status/plan-columns';
import type { PlanAction } from './plan-dialog';

interface ApproveAllDialogProps {
  /** Without one, it is the whole plan. */
  under?: PlanNode;
  onAction: (action: PlanAction) => void;
  onClose: () => void;
}

/** Offers all the proposals of a level at once, across branches. */
export function ApproveAllDialog({ under, onAction, onClose }: ApproveAllDialogProps): ReactNode {
  const query = useQuery(
    useTRPC().plan.proposals.queryOptions({ projectId: useProject().id, categoryId: under?.id }, { gcTime: 0 }),
  );
  return (
    <Panel
      title={under ? `Approve in bulk under “${under.name}”` : 'Approve in bulk'}
      description="Choose what to approve. You see the price before anything starts."
      className="top-[12dvh] max-h-[80dvh] max-w-md"
      onClose={onClose}
    >
      <QueryBoundary query={query}>
        {({ levels, titles }) => (
          <div className="grid gap-2">
            {levels.flat().length + titles.length === 0 && (
              <p className="text-muted-foreground">Nothing here waits for a decision.</p>
            )}
            {levels.map(
              (ids, at) =>
                ids.length > 0 && (
                  <Button
                    key={at}
                    variant="outline"
                    onClick={() => onAction({ kind: 'approve', level: at + 1, nodes: ids.map((id) => ({ id })) })}
                  >
                    {counted(ids.length, 'category', 'categories')} at level {at + 1}
                  </Button>
                ),
            )}
            {titles.length > 0 && (
              <Button variant="outline" onClick={() => onAction({ kind: 'approve titles', masterIds: titles })}>
                {counted(titles.length, 'title')}
              </Button>
            )}
          </div>
        )}
      </QueryBoundary>
    </Panel>
  );
}
