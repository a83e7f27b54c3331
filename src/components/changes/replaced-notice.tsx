'use client';

import { CircleCheck } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { useApproval } from '@/components/review/use-approval';
import { useProject } from '@/components/shell/use-project';
import { Alert, AlertDescription, AlertTitle } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { counted } from '@/domain/format';
import type { ReplacedPages } from '@/server/changes/replace-in-pages';

/** The result of a replacement, and the approval of the pages in which nothing else has changed. */
export function ReplacedNotice({ replaced: { pages, approvableIds } }: { replaced: ReplacedPages }): ReactNode {
  const { path } = useProject();
  const approval = useApproval();
  const [approved, setApproved] = useState<number>();
  const rest = pages - (approved ?? approvableIds.length);

  function approve(): void {
    approval.start({
      revisionIds: approvableIds,
      hasSource: true,
      isUnchecked: true,
      onDone: (left) => setApproved(approvableIds.length - left.length),
    });
  }

  return (
    <Alert variant="success">
      <CircleCheck />
      <AlertTitle>
        Replaced in {counted(pages, 'page')}
        {approved !== undefined && `, and approved ${approved.toLocaleString('en')}`}.
      </AlertTitle>
      <AlertDescription>
        The site changes as they are approved.{' '}
        {rest > 0 &&
          `${counted(rest, 'page has', 'pages have')} other changes or new findings, to be read in the queue.`}
      </AlertDescription>
      <div className="mt-2 flex gap-2">
        {approved === undefined && approvableIds.length > 0 && (
          <Button size="sm" disabled={approval.isPending} onClick={approve}>
            Approve {counted(approvableIds.length, 'page')}
          </Button>
        )}
        <Button size="sm" variant="outline" asChild>
          <Link href={`${path}/review`}>Open the queue</Link>
        </Button>
      </div>
      {approval.dialog}
    </Alert>
  );
}
