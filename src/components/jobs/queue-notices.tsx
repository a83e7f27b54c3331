'use client';

import { CirclePause, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/alert';
import { useQueue } from './use-queue';

/** Says why nothing moves, on screens that wait for the worker. */
export function QueueNotices(): ReactNode {
  const { data } = useQueue();
  if (data?.paused) {
    return (
      <Alert variant="warning">
        <CirclePause />
        The queue is paused for all projects; an administrator can resume it under Jobs.
      </Alert>
    );
  }
  if (data?.workers.length !== 0) return null;
  return (
    <Alert variant="warning">
      <TriangleAlert />
      No worker is running, so jobs wait; start one with <code>forge worker</code>.
    </Alert>
  );
}
