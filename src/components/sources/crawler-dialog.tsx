'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Input } from '@/components/ui/input';
import { Textarea } from '@/components/ui/textarea';

export function CrawlerDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { crawler, saveCrawler } = useTRPC().sources;
  const query = useQuery(crawler.queryOptions(undefined, { gcTime: 0 }));
  const save = useMutation(saveCrawler.mutationOptions({ onSuccess: onClose }));
  return (
    <ConfirmDialog
      title="Crawler settings"
      description="They hold for every project."
      confirmLabel="Save"
      pending={save.isPending}
      disabled={!query.data}
      onOpenChange={onClose}
      onConfirm={(fields) =>
        save.mutate({
          userAgent: textOf(fields, 'userAgent'),
          allowedHosts: textOf(fields, 'hosts').match(/[^\s,;]+/g) ?? [],
        })
      }
    >
      <QueryBoundary query={query}>
        {({ userAgent, allowedHosts }) => (
          <>
            <Field
              label="User agent"
              hint="Its first word is the name that robots.txt knows it by. Add an address where site owners can reach you."
            >
              <Input name="userAgent" required defaultValue={userAgent} />
            </Field>
            <Field
              label="Allowed private hosts"
              hint="One a line, such as wiki.internal or 10.0.0.5:8080. Anyone who can add a source can then read that host."
            >
              <Textarea name="hosts" rows={3} defaultValue={allowedHosts.join('\n')} />
            </Field>
          </>
        )}
      </QueryBoundary>
    </ConfirmDialog>
  );
}
