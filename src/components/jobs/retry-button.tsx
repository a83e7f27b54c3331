'use client';

import { type ReactNode, useState } from 'react';
import { useTRPCClient } from '@/components/api/trpc';
import { PricedDialog } from '@/components/shared/priced-dialog';
import { useAllowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';

/** Retries these jobs, the blocked ones with this code, or else all blocked ones. */
export function RetryButton({ label, ...selection }: { label: string; jobIds?: number[]; code?: string }): ReactNode {
  const projectId = useProject().id;
  const mayRetry = useAllowed('jobs:manage');
  const api = useTRPCClient();
  const [isOpen, setOpen] = useState(false);
  if (!mayRetry) return null;
  return (
    <>
      <Button variant="outline" size="sm" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <PricedDialog
          action={api.jobs.retry}
          input={{ projectId, ...selection }}
          title="Queue this work again"
          description="Replies that were already paid for are used again at no cost."
          confirmLabel="Retry"
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
