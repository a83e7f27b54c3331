'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { useAllowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { NativeSelect } from '@/components/ui/native-select';

/** Assigns some pages' reviews. Without `assigneeId` it shows a prompt, as for several pages. */
export function AssigneeSelect({ pageIds, assigneeId }: { pageIds: number[]; assigneeId?: string | null }): ReactNode {
  const trpc = useTRPC();
  const projectId = useProject().id;
  const people = useQuery(trpc.review.people.queryOptions({ projectId }, { meta: { live: false } }));
  const assign = useMutation(trpc.review.assign.mutationOptions());
  const mayAssign = useAllowed('content:edit');
  if (!mayAssign && !assigneeId) return null;
  return (
    <NativeSelect
      disabled={!mayAssign}
      aria-label="Assign to"
      className="h-7 w-auto"
      value={assigneeId === undefined ? 'prompt' : (assigneeId ?? '')}
      onChange={({ target }) => assign.mutate({ projectId, pageIds, assigneeId: target.value || null })}
    >
      {assigneeId === undefined && (
        <option value="prompt" disabled>
          Assign to…
        </option>
      )}
      <option value="">Unassigned</option>
      {people.data?.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </NativeSelect>
  );
}
