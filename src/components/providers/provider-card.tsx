'use client';

import { useMutation } from '@tanstack/react-query';
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { EditOrRemove } from '@/components/shared/edit-or-remove';
import { Alert } from '@/components/ui/alert';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { counted } from '@/domain/format';
import type { ProviderView } from '@/server/models/list-providers';
import { ProviderDialog } from './provider-dialog';
import { ProviderState } from './provider-state';

function factsOf({
  id,
  baseUrl,
  keys,
  proxyHost,
  maxConcurrency,
  requestsPerMinute,
  tokensPerMinute,
}: ProviderView): string {
  const stopped = keys.filter(({ stopReason }) => stopReason).length;
  const facts = [
    baseUrl,
    id === null ? 'set by FORGE_MODEL' : counted(keys.length, 'key') + (stopped > 0 ? `, ${stopped} out of use` : ''),
    proxyHost && `through ${proxyHost}`,
    maxConcurrency && `${counted(maxConcurrency, 'call')} at once`,
    requestsPerMinute && `${counted(requestsPerMinute, 'request')} a minute`,
    tokensPerMinute && `${counted(tokensPerMinute, 'token')} a minute`,
  ];
  return facts.filter(Boolean).join(' · ');
}

export function ProviderCard({ provider, canBeDefault }: { provider: ProviderView; canBeDefault: boolean }): ReactNode {
  const { id, ref, name, state } = provider;
  const { providers } = useTRPC();
  const [dialog, setDialog] = useState<'edit' | 'remove'>();
  const test = useMutation(providers.test.mutationOptions());
  const resume = useMutation(providers.resume.mutationOptions({ onSuccess: test.reset }));
  const makeDefault = useMutation(providers.makeDefault.mutationOptions());
  const remove = useMutation(providers.remove.mutationOptions());

  const canResume = state === 'stopped' || state === 'down' || provider.keys.some(({ stopReason }) => stopReason);

  function close(): void {
    setDialog(undefined);
    test.reset();
  }

  return (
    <Card className="px-4">
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div className="min-w-0 flex-1 basis-64">
          <div className="flex flex-wrap items-center gap-2">
            <h2 className="font-semibold">{name}</h2>
            <span className="font-mono text-xs wrap-anywhere">{provider.model}</span>
            {provider.isDefault && <Badge>Default</Badge>}
            {state !== 'ready' && <ProviderState state={state} />}
          </div>
          <p className="text-xs wrap-anywhere text-muted-foreground">{factsOf(provider)}</p>
        </div>
        <div className="flex flex-wrap items-center gap-1.5">
          {id !== null && canBeDefault && !provider.isDefault && (
            <Button size="sm" variant="ghost" onClick={() => makeDefault.mutate({ id })}>
              Make default
            </Button>
          )}
          {canResume && (
            <Button size="sm" disabled={resume.isPending} onClick={() => resume.mutate({ ref })}>
              Resume
            </Button>
          )}
          <Button size="sm" variant="outline" disabled={test.isPending} onClick={() => test.mutate({ ref })}>
            {test.isPending ? 'Testing…' : 'Test connection'}
          </Button>
          {id !== null && <EditOrRemove name={name} onChoose={setDialog} />}
        </div>
      </div>
      {provider.message && !test.data?.some(({ message }) => message === provider.message) && (
        <Alert variant="warning" className="wrap-anywhere">
          <TriangleAlert />
          {provider.message}
        </Alert>
      )}
      {test.data?.map(({ works, message }, at, all) => (
        <Alert key={at} variant={works ? 'success' : 'destructive'} className="wrap-anywhere">
          {works ? <CircleCheck /> : <CircleAlert />}
          {all.length > 1 && `Key ${at + 1}: `}
          {message}
        </Alert>
      ))}
      {dialog === 'edit' && <ProviderDialog saved={provider} onClose={close} />}
      {dialog === 'remove' && (
        <ConfirmDialog
          destructive
          title={`Remove ${name}?`}
          description="Its keys are deleted. What it has written, and the record of what it cost, are kept."
          confirmLabel="Remove"
          pending={remove.isPending}
          onOpenChange={close}
          onConfirm={() => remove.mutate({ id: id! })}
        />
      )}
    </Card>
  );
}
