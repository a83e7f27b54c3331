'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { CheckCheck, Newspaper } from 'lucide-react';
import { useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { DocumentList } from '@/components/library/document-list';
import { EmptyState } from '@/components/shared/empty-state';
import { Field } from '@/components/shared/field';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Switch } from '@/components/ui/switch';
import { FEED } from './address';

export function Feed(): ReactNode {
  const projectId = useProject().id;
  const { reader } = useTRPC();
  const [{ unread, ...shown }, set] = useQueryStates(FEED);
  const { data } = useQuery(reader.channels.queryOptions({ projectId }));
  const markAll = useMutation(reader.markAllRead.mutationOptions());
  const followed = (data?.channels ?? [])
    .filter(({ isFollowed }) => isFollowed)
    .map(({ kind, id, ...rest }) => ({
      ...rest,
      sourceId: kind === 'source' ? id : null,
      categoryId: kind === 'topic' ? id : null,
    }));
  const chips = [{ name: 'All', unread: data?.unread, sourceId: null, categoryId: null }, ...followed];

  return (
    <>
      {followed.length === 0 ? (
        <p className="text-muted-foreground">This is the whole library. Follow sources and topics to narrow it.</p>
      ) : (
        <div className="-mx-4 flex gap-2 overflow-x-auto px-4 py-0.5">
          {chips.map(({ name, unread, sourceId, categoryId }) => {
            const isShown = sourceId === shown.sourceId && categoryId === shown.categoryId;
            return (
              <Button
                key={`${sourceId} ${categoryId}`}
                variant={isShown ? 'default' : 'outline'}
                aria-pressed={isShown}
                className="rounded-full"
                onClick={() => void set({ sourceId, categoryId })}
              >
                {name} {!!unread && <span className="font-normal tabular-nums">{unread.toLocaleString('en')}</span>}
              </Button>
            );
          })}
        </div>
      )}
      <div className="flex items-center justify-between">
        <Field inline label="Unread only">
          <Switch checked={unread} onCheckedChange={(isOn) => void set({ unread: isOn })} />
        </Field>
        <Button variant="ghost" disabled={markAll.isPending} onClick={() => markAll.mutate({ projectId, ...shown })}>
          <CheckCheck />
          Mark all as read
        </Button>
      </div>
      <DocumentList filter={{ ...shown, only: unread ? 'unread' : 'followed' }}>
        <EmptyState
          icon={Newspaper}
          title={unread ? 'You are up to date' : 'Nothing here yet'}
          description="New documents appear as your sources are crawled."
        />
      </DocumentList>
    </>
  );
}
