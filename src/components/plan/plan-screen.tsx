'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { CheckCheck } from 'lucide-react';
import { parseAsBoolean, parseAsInteger, useQueryState, useQueryStates } from 'nuqs';
import { type ReactNode, useRef, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { QueueNotices } from '@/components/jobs/queue-notices';
import { EmptyState } from '@/components/shared/empty-state';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Allowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { BRANCH } from './address';
import { LevelColumn } from './level-column';
import { type PlanAction, PlanDialog } from './plan-dialog';

export function PlanScreen(): ReactNode {
  const [branch, setBranch] = useQueryStates(BRANCH);
  // Set by the first-run screen, so that a new project opens on its first estimate.
  const [isNew, setNew] = useQueryState('new', parseAsBoolean);
  const [linkedId, setLinkedId] = useQueryState('category', parseAsInteger);
  const [chosen, setAction] = useState<PlanAction | null>(null);
  const action: PlanAction | null = chosen ?? (isNew ? { kind: 'propose', parent: null } : null);
  const query = useQuery(
    useTRPC().plan.columns.queryOptions(
      { projectId: useProject().id, ...branch },
      { placeholderData: keepPreviousData },
    ),
  );

  const grid = useRef<HTMLDivElement>(null);

  function open(level: number, id: number): void {
    // In a narrow window the levels are stacked, and the one that opens would be out of sight.
    const [own, next] = [grid.current?.children[level - 1], grid.current?.children[level]];
    if (own && next && next.getBoundingClientRect().top > own.getBoundingClientRect().top)
      next.scrollIntoView({ block: 'start' });
    void setLinkedId(null);
    if (level === 1) void setBranch({ l1: id, l2: null });
    if (level === 2) void setBranch({ l1: query.data?.[1]?.parent?.id, l2: id });
  }

  function close(): void {
    setAction(null);
    if (isNew) void setNew(null);
  }

  return (
    <>
      <PageHeader
        title="Plan"
        description="Approve a category to get the level below it. Each third-level category gets 40 titles."
      >
        <Allowed to="content:edit">
          <Button variant="outline" onClick={() => setAction({ kind: 'approve all' })}>
            <CheckCheck />
            Approve in bulk
          </Button>
        </Allowed>
      </PageHeader>
      <QueueNotices />
      <QueryBoundary query={query}>
        {(columns) => (
          <div ref={grid} className="grid items-start gap-4 lg:grid-cols-3">
            {[1, 2, 3].map((level) => {
              const column = columns[level - 1];
              return column ? (
                <LevelColumn
                  key={column.parent?.id ?? 'top'}
                  linkedId={linkedId}
                  level={level}
                  column={column}
                  openId={columns[level]?.parent?.id}
                  onOpen={(id) => open(level, id)}
                  onAction={setAction}
                />
              ) : (
                <EmptyState
                  key={`empty ${level}`}
                  title={`Level ${level}`}
                  description={`Approve a category at level ${level - 1} to fill it.`}
                />
              );
            })}
          </div>
        )}
      </QueryBoundary>
      {action && <PlanDialog action={action} onAction={setAction} onApproved={open} onClose={close} />}
    </>
  );
}
