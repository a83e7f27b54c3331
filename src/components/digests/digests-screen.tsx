'use client';

import { useQuery } from '@tanstack/react-query';
import { Newspaper, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC, useTRPCClient } from '@/components/api/trpc';
import { TopicChoice } from '@/components/knowledge/topic-choice';
import { EmptyState } from '@/components/shared/empty-state';
import { PageHeader } from '@/components/shared/page-header';
import { PricedDialog } from '@/components/shared/priced-dialog';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useDialog } from '@/components/shared/use-dialog';
import { Allowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { DigestRow } from './digest-row';

export function DigestsScreen(): ReactNode {
  const projectId = useProject().id;
  const query = useQuery(useTRPC().digests.list.queryOptions({ projectId }));
  const { digests } = useTRPCClient();
  const [dialog, setDialog] = useDialog(['add']);
  const [categoryId, setCategoryId] = useState<number | null>(null);
  return (
    <>
      <PageHeader
        title="Issues"
        description="A numbered digest of a topic’s newly accepted knowledge. A person reviews each one; then it is published like an article and can be exported for email."
      >
        <Allowed to="issue:generate">
          <Button onClick={() => setDialog('add')}>
            <Plus />
            New issue
          </Button>
        </Allowed>
      </PageHeader>
      <QueryBoundary query={query}>
        {(listed) =>
          listed.length > 0 ? (
            <ul aria-label="Issues" className="divide-y rounded-lg border bg-card">
              {listed.map((digest) => (
                <DigestRow key={digest.masterId} digest={digest} />
              ))}
            </ul>
          ) : (
            <EmptyState
              icon={Newspaper}
              title="No issues yet"
              description="Accept some knowledge for a topic, then ask for its first issue."
            />
          )
        }
      </QueryBoundary>
      {dialog && (
        <PricedDialog
          title="New issue"
          description="It is written from the knowledge that no earlier issue of the topic has had, and then waits for review."
          confirmLabel="Generate"
          action={{ estimate: digests.estimate, run: digests.generate }}
          input={{ projectId, categoryId }}
          onClose={() => setDialog(null)}
        >
          <TopicChoice value={categoryId} onChange={setCategoryId} />
        </PricedDialog>
      )}
    </>
  );
}
