'use client';

import { useQuery } from '@tanstack/react-query';
import { Bell, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Allowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { WebhookCard } from './webhook-card';
import { WebhookDialog } from './webhook-dialog';

export function NotificationsScreen(): ReactNode {
  const { id: projectId } = useProject();
  const webhooks = useQuery(useTRPC().notifications.list.queryOptions({ projectId }, { refetchInterval: 15_000 }));
  const [isAdding, setIsAdding] = useState(false);
  const add = (
    <Allowed to="connections:manage">
      <Button onClick={() => setIsAdding(true)}>
        <Plus />
        Add a webhook
      </Button>
    </Allowed>
  );
  return (
    <>
      <PageHeader title="Notifications" description="Forge posts this project’s news to your team’s chat.">
        {Boolean(webhooks.data?.length) && add}
      </PageHeader>
      <QueryBoundary query={webhooks}>
        {(list) =>
          list.length > 0 ? (
            <div className="grid max-w-3xl gap-3">
              {list.map((webhook) => (
                <WebhookCard key={webhook.id} webhook={webhook} />
              ))}
            </div>
          ) : (
            <EmptyState
              icon={Bell}
              title="No webhook yet"
              description="Hear of waiting reviews, a provider that is down, a reached budget and releases, in Slack or any chat that takes Slack’s incoming webhooks."
            >
              {add}
            </EmptyState>
          )
        }
      </QueryBoundary>
      {isAdding && <WebhookDialog onClose={() => setIsAdding(false)} />}
    </>
  );
}
