'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { parseAsBoolean, useQueryState, useQueryStates } from 'nuqs';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { QueueNotices } from '@/components/jobs/queue-notices';
import { EmptyState } from '@/components/shared/empty-state';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useProject } from '@/components/shell/use-project';
import { BRANCH } from './address';
import { LevelColumn } from './level-column';
import { type PlanAction, PlanDialog } from './plan-dialog';

export function PlanScreen(): ReactNode {
  const [branch, setBranch] = useQueryStates(BRANCH);
  // Set by the first-run screen, so that a new project opens on its first estimate.
  const [isNew, setNew] = useQueryState('new', parseAsBoolean);
  const [action, setAction] = useState<PlanAction | null>(isNew ? { kind: 'propose', parent: null } : null);
  const query = useQuery(
    useTRPC().plan.columns.queryOptions(
      { projectId: useProject().id, ...branch },
      { placeholderData: keepPreviousData },
    ),
  );

  function open(level: number, id: number): void {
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
      />
      <QueueNotices />
      <QueryBoundary query={query}>
        {(columns) => (
          <div className="grid items-start gap-4 lg:grid-cols-3">
            {[1, 2, 3].map((level) => {
              const column = columns[level - 1];
              return column ? (
                <LevelColumn
                  key={level}
                  level={level}
                  column={column}
                  openId={columns[level]?.parent?.id}
                  onOpen={(id) => open(level, id)}
                  onAction={setAction}
                />
              ) : (
                <EmptyState
                  key={level}
                  title={`Level ${level}`}
                  description={`Approve a category at level ${level - 1} to fill it.`}
                />
              );
            })}
          </div>
        )}
      </QueryBoundary>
      {action && <PlanDialog action={action} onApproved={open} onClose={close} />}
    </>
  );
}
