'use client';

import { useQuery } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { useProject } from '@/components/shell/use-project';
import { Alert, AlertDescription, AlertTitle } from '@/components/ui/alert';

/** Sources that have stopped yielding documents. */
export function SourceNotices(): ReactNode {
  const project = useProject();
  const { data } = useQuery(useTRPC().sources.notices.queryOptions({ projectId: project.id }));
  return data?.map(({ id, name, notice }) => (
    <Alert key={id} variant="warning">
      <TriangleAlert />
      <AlertTitle>
        <Link href={`${project.path}/sources`} prefetch={false}>
          {name} needs a look
        </Link>
      </AlertTitle>
      <AlertDescription>{notice}</AlertDescription>
    </Alert>
  ));
}
