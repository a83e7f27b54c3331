import { CircleAlert, LoaderCircle } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useProject } from '@/components/shell/use-project';
import { Alert } from '@/components/ui/alert';
import type { PlanningWork } from '@/server/status/planning-work';

/** Says that the model is at work on a list, or why it is not. */
export function WorkInProgress({ work, what }: { work: PlanningWork | null; what: string }): ReactNode {
  const { path } = useProject();
  if (!work) return null;
  if (!work.reason)
    return (
      <Alert>
        <LoaderCircle className="motion-safe:animate-spin" />
        Proposing {what}…
      </Alert>
    );
  return (
    <Alert variant={work.isBlocked ? 'destructive' : 'warning'}>
      <CircleAlert />
      {work.reason}{' '}
      <Link href={`${path}/jobs`} prefetch={false} className="link">
        See the job
      </Link>
    </Alert>
  );
}
