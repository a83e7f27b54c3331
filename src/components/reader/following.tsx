'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { useProject } from '@/components/shell/use-project';
import { Switch } from '@/components/ui/switch';

const GROUPS = [
  { kind: 'source', title: 'Sources', empty: 'Add sources in the console.' },
  { kind: 'topic', title: 'Topics', empty: 'Approve categories in the console’s plan.' },
] as const;

export function Following(): ReactNode {
  const projectId = useProject().id;
  const { reader } = useTRPC();
  const query = useQuery(reader.channels.queryOptions({ projectId }));
  const follow = useMutation(reader.follow.mutationOptions());
  return (
    <QueryBoundary query={query}>
      {({ channels }) =>
        GROUPS.map(({ kind, title, empty }) => {
          const listed = channels.filter((channel) => channel.kind === kind);
          return (
            <Section key={kind} title={title} description={listed.length === 0 && empty} className="gap-1">
              <ul className="divide-y">
                {listed.map(({ id, name, level, unread, isFollowed }) => (
                  <li key={id} style={{ paddingLeft: `${level - 1}rem` }}>
                    <label className="flex h-11 cursor-pointer items-center gap-3">
                      <span className="flex-1 truncate">{name}</span>
                      {unread > 0 && (
                        <span className="text-xs text-muted-foreground tabular-nums">
                          {unread.toLocaleString('en')} unread
                        </span>
                      )}
                      <Switch
                        aria-label={`Follow ${name}`}
                        checked={isFollowed}
                        onCheckedChange={(isOn) => follow.mutate({ projectId, kind, id, isFollowed: isOn })}
                      />
                    </label>
                  </li>
                ))}
              </ul>
            </Section>
          );
        })
      }
    </QueryBoundary>
  );
}
