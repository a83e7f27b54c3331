import { useMutation } from '@tanstack/react-query';
import { CircleAlert, CircleCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { EditOrRemove } from '@/components/shared/edit-or-remove';
import { RelativeTime } from '@/components/shared/relative-time';
import { Allowed } from '@/components/shell/allowed';
import { Alert } from '@/components/ui/alert';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { TOPIC_NAMES, TOPICS } from '@/domain/notifications/topics';
import type { WebhookView } from '@/server/notifications/webhooks';
import { WebhookDialog } from './webhook-dialog';

function LastDelivery({ lastSentAt, lastText, lastFault, failures, dueAt }: WebhookView): ReactNode {
  if (!lastSentAt) return <p className="text-muted-foreground">Nothing has been sent yet.</p>;
  return (
    <Alert variant={lastFault ? 'destructive' : 'success'} className="wrap-anywhere">
      {lastFault ? <CircleAlert /> : <CircleCheck />}
      <span className="whitespace-pre-line">
        {lastFault ? 'Not delivered' : 'Delivered'} <RelativeTime date={lastSentAt} />: {lastFault ?? lastText}
        {failures > 0 && (
          <span className="block">
            Next try: <RelativeTime date={dueAt} />
          </span>
        )}
      </span>
    </Alert>
  );
}

export function WebhookCard({ webhook }: { webhook: WebhookView }): ReactNode {
  const { id, projectId, name, host, topics } = webhook;
  const { notifications } = useTRPC();
  const [dialog, setDialog] = useState<'edit' | 'remove'>();
  const test = useMutation(notifications.test.mutationOptions());
  const remove = useMutation(notifications.remove.mutationOptions());
  const close = (): void => setDialog(undefined);
  return (
    <Card className="px-4">
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div className="grid min-w-0 flex-1 basis-64 gap-1.5">
          <h2 className="font-semibold wrap-anywhere">
            {name} <span className="text-xs font-normal text-muted-foreground">{host}</span>
          </h2>
          <div className="flex flex-wrap gap-1">
            {TOPIC_NAMES.filter((topic) => topics.includes(topic)).map((topic) => (
              <Badge key={topic} variant="outline">
                {TOPICS[topic].label}
              </Badge>
            ))}
          </div>
        </div>
        <Allowed to="connections:manage">
          <div className="flex items-center gap-1.5">
            <Button
              size="sm"
              variant="outline"
              disabled={test.isPending}
              onClick={() => test.mutate({ projectId, id })}
            >
              {test.isPending ? 'Sending…' : 'Send a test'}
            </Button>
            <EditOrRemove name={name} onChoose={setDialog} />
          </div>
        </Allowed>
      </div>
      <LastDelivery {...webhook} />
      {dialog === 'edit' && <WebhookDialog saved={webhook} onClose={close} />}
      {dialog === 'remove' && (
        <ConfirmDialog
          destructive
          title={`Remove ${name}?`}
          description="Its address is deleted, and nothing more is sent to it."
          confirmLabel="Remove"
          pending={remove.isPending}
          onOpenChange={close}
          onConfirm={() => remove.mutate({ projectId, id })}
        />
      )}
    </Card>
  );
}
