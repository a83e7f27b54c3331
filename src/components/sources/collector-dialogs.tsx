'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { CopyField } from '@/components/shared/copy-field';
import { Panel } from '@/components/shared/panel';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { DialogFooter } from '@/components/ui/dialog';
import { IdentityFields, identityOf } from './identity-fields';
import type { Source, SourceDialogProps } from './source';

export function CollectorDialog({ source, onClose }: { source?: Source; onClose: () => void }): ReactNode {
  const projectId = useProject().id;
  const save = useMutation(useTRPC().sources.save.mutationOptions({ onSuccess: onClose }));
  return (
    <ConfirmDialog
      title={source ? `Edit ${source.name}` : 'Add a collector'}
      description="A collector is a program of your own that sends documents to the library, with a token."
      confirmLabel="Save"
      pending={save.isPending}
      onOpenChange={onClose}
      onConfirm={(fields) => save.mutate({ projectId, sourceId: source?.id, site: null, ...identityOf(fields) })}
    >
      <IdentityFields {...source} />
    </ConfirmDialog>
  );
}

export function TokenDialog({ source, onClose }: SourceDialogProps): ReactNode {
  const { issueToken, revokeToken } = useTRPC().sources;
  const collector = { projectId: useProject().id, sourceId: source.id };
  const issue = useMutation(issueToken.mutationOptions());
  const revoke = useMutation(revokeToken.mutationOptions({ onSuccess: onClose }));
  return (
    <Panel
      title={`Token of ${source.name}`}
      description="It can only add documents to this source. A new token ends the old one."
      className="max-w-xl"
      onClose={onClose}
    >
      {issue.data && <CopyField label="New token" hint="Copy it now: it is not shown again." value={issue.data} />}
      <pre className="rounded-md border bg-muted p-3 text-xs whitespace-pre-wrap">
        {`curl ${location.origin}/api/library/documents \\\n  -H "Authorization: Bearer $TOKEN" \\\n  --data-binary '{"url": "https://example.com/a", "title": "…", "text": "…"}'`}
      </pre>
      <DialogFooter>
        {source.hasToken && (
          <Button variant="outline" onClick={() => revoke.mutate(collector)}>
            Revoke the token
          </Button>
        )}
        <Button disabled={issue.isPending} onClick={() => issue.mutate(collector)}>
          {source.hasToken ? 'Replace the token' : 'Make a token'}
        </Button>
      </DialogFooter>
    </Panel>
  );
}
