'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';

/** Retries these jobs, the blocked ones with this code, or else all blocked ones. */
export function RetryButton({ label, ...selection }: { label: string; jobIds?: number[]; code?: string }): ReactNode {
  const projectId = useProject().id;
  const retry = useMutation(useTRPC().jobs.retry.mutationOptions());
  return (
    <Button variant="outline" size="sm" onClick={() => retry.mutate({ projectId, ...selection })}>
      {label}
    </Button>
  );
}
