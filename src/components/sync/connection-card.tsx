'use client';

import { useMutation } from '@tanstack/react-query';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { RelativeTime } from '@/components/shared/relative-time';
import { useAllowed } from '@/components/shell/allowed';
import { Alert } from '@/components/ui/alert';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { counted } from '@/domain/format';
import { describeLayout, WRITE_MODES } from '@/domain/sync/connections';
import { ReplaceHeldDialog } from './connection-dialogs';
import { ConnectionMenu } from './connection-menu';
import { type Connection, KINDS } from './kinds';
import { LayoutDialog } from './layout-dialog';
import { StateBadge } from './state-badge';
import { TermsDialog } from './terms-dialog';
import { type DialogProps, useConnectionKey } from './use-connection';

function factsOf({ settings, layout, analysis, hasWebhook }: Connection): [name: string, value: string | undefined][] {
  if (settings.kind === 'bucket') return [];
  if (settings.kind === 'wordpress') return [['Languages', settings.languages.join(', ')]];
  const files = layout ?? analysis?.layout;
  return [
    ['Built with', analysis?.frameworks.join(', ')],
    [layout ? 'Files' : 'Found', files && (describeLayout(files) || 'No Markdown or string files')],
    ['Branch', settings.branch],
    ['Writes back', WRITE_MODES[settings.writes]],
    ['Reads', hasWebhook ? 'On a webhook, and every five minutes' : 'Every five minutes'],
  ];
}

export function ConnectionCard({ connection }: { connection: Connection }): ReactNode {
  const key = useConnectionKey(connection);
  const start = useMutation(useTRPC().sync.request.mutationOptions());
  const [{ Dialog }, setDialog] = useState<{ Dialog?: ComponentType<DialogProps> }>({});
  const open = (dialog: ComponentType<DialogProps>): void => setDialog({ Dialog: dialog });
  const { name, settings, state, isPaused, problem, lastSyncedAt, layout, analysis, held } = connection;
  const { icon: Icon, name: kindName } = KINDS[settings.kind];
  const mayManage = useAllowed('connections:manage');
  const mayEdit = useAllowed('content:edit');
  const maySync = useAllowed('site:publish');
  const isFailing = state === 'stopped' || state === 'retrying';
  const lacksFiles = settings.kind === 'git' && !layout;
  const usual =
    settings.kind === 'git' ? (['incremental_sync', 'Sync now'] as const) : (['publish', 'Publish now'] as const);
  const [request, label] = isFailing ? (['retry', 'Retry now'] as const) : usual;

  return (
    <Card className="px-4">
      <div className="flex items-start gap-2.5">
        <Icon className="mt-0.5 shrink-0 text-muted-foreground" />
        <div className="min-w-0 flex-1">
          <h2 className="font-semibold wrap-anywhere">{name}</h2>
          <p className="text-xs text-muted-foreground">
            {kindName}
            {lastSyncedAt && (
              <>
                {' · last synced '}
                <RelativeTime date={lastSyncedAt} />
              </>
            )}
          </p>
        </div>
        {isPaused ? <Badge variant="outline">Paused</Badge> : <StateBadge state={state} doneLabel="Connected" />}
      </div>
      <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-0.5 empty:hidden">
        {factsOf(connection).flatMap(([fact, value]) =>
          value ? (
            <div key={fact} className="contents">
              <dt className="text-muted-foreground">{fact}</dt>
              <dd className="wrap-anywhere">{value}</dd>
            </div>
          ) : (
            []
          ),
        )}
      </dl>
      {problem && (
        <Alert variant={state === 'stopped' ? 'destructive' : 'warning'} className="wrap-anywhere whitespace-pre-line">
          {problem}
        </Alert>
      )}
      <div className="flex flex-wrap items-center gap-2">
        {mayManage && lacksFiles && analysis && (
          <Button size="sm" onClick={() => open(LayoutDialog)}>
            Choose the files
          </Button>
        )}
        {maySync && !isPaused && (isFailing || !lacksFiles) && (
          <Button size="sm" variant="outline" onClick={() => start.mutate({ ...key, request })}>
            {label}
          </Button>
        )}
        {mayEdit && analysis?.terms[0] && (
          <Button size="sm" variant="outline" onClick={() => open(TermsDialog)}>
            {counted(analysis.terms.length, 'proposed term')}
          </Button>
        )}
        {maySync && !isPaused && held > 0 && (
          <Button size="sm" variant="outline" onClick={() => open(ReplaceHeldDialog)}>
            {settings.kind === 'bucket'
              ? `${counted(held, 'file')} changed in the bucket`
              : `${counted(held, 'post')} changed in WordPress`}
          </Button>
        )}
        <span className="ml-auto">
          <ConnectionMenu connection={connection} onOpen={open} />
        </span>
      </div>
      {Dialog && <Dialog connection={connection} onClose={() => setDialog({})} />}
    </Card>
  );
}
