'use client';

import { CircleX, EyeOff, GitMerge, Info, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { REASONS } from '@/components/review/labels';
import { KeyHint } from '@/components/shared/keys';
import { ScreenLink } from '@/components/shell/screen-link';
import { Alert, AlertDescription, AlertTitle } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { counted } from '@/domain/format';
import { isUnsourced } from '@/domain/knowledge/grounding';
import { useDesk } from './desk';
import { Notes } from './notes';
import { WorkNotices } from './work-notices';

/** What a person should know about the page as a whole. */
export function Notices(): ReactNode {
  const { page, job, review, revision, newer, isBusy, isWithdrawn, isLeaving, mayReview, resolve } = useDesk();
  const conflicts = revision.blocks.filter(({ conflict }) => conflict).length;
  const isExplained = review?.status === 'pending' && ['sample', 'held', 'awaiting_sample'].includes(review.reason);
  return (
    <>
      <WorkNotices page={page} job={job} />
      {isWithdrawn && (
        <Alert variant={isLeaving ? 'warning' : undefined}>
          <EyeOff />
          <span className="font-medium">Withdrawn.</span>{' '}
          {isLeaving
            ? 'It is still on the site until the next release goes out; see'
            : 'It stays off the site until an editor restores it in'}{' '}
          <ScreenLink to="publishing?tab=pages" className="link">
            Publishing
          </ScreenLink>
          .
        </Alert>
      )}
      {revision.isBehindSource && !job && !newer && (
        <Alert variant="warning">
          <Info />A newer source text is approved. This translation is shown beside the source that it renders.
        </Alert>
      )}
      {isExplained && (
        <Alert>
          <Info />
          <span className="font-medium">{REASONS[review.reason][0]}.</span> {REASONS[review.reason][2]}
        </Alert>
      )}
      {review?.status === 'rejected' && (
        <Alert variant="destructive">
          <CircleX />
          Rejected by {review.decidedBy}: <bdi>{review.note}</bdi>
          {mayReview && <AlertDescription>Edit it, or have the model write it again.</AlertDescription>}
        </Alert>
      )}
      {conflicts > 0 && (
        <Alert variant="warning" className="flex flex-wrap items-center gap-2 py-1.5">
          <GitMerge />
          <span className="mr-auto">
            {counted(conflicts, 'block is', 'blocks are')} in conflict. The text that you do not choose stays in the
            history.
          </span>
          {mayReview && (
            <>
              <Button size="sm" variant="outline" disabled={isBusy} onClick={() => resolve('current')}>
                Keep all current texts <KeyHint keys="Shift+m" />
              </Button>
              <Button size="sm" variant="outline" disabled={isBusy} onClick={() => resolve('proposal')}>
                Take all proposals <KeyHint keys="Shift+p" />
              </Button>
            </>
          )}
        </Alert>
      )}
      {isUnsourced(revision.grounding) && (
        <Alert>
          <Info />
          <span className="font-medium">Unsourced.</span> The model wrote this from its title alone, so check its facts.
        </Alert>
      )}
      {revision.isUnaligned && <UnalignedNotice />}
      <Notes blockId={null} />
    </>
  );
}

function UnalignedNotice(): ReactNode {
  const { revision, cursor, mayReview, approve, open } = useDesk();
  return (
    <Alert variant={revision.isStale ? 'warning' : 'default'}>
      <Unlink />
      <AlertTitle>
        {revision.isStale
          ? 'The source has changed since this was translated'
          : 'This translation has its own structure'}
      </AlertTitle>
      <AlertDescription>
        A person wrote it, and its blocks do not match the source’s, so Forge does not update it by itself.
      </AlertDescription>
      {mayReview && (
        <div className="mt-2 flex flex-wrap gap-2">
          {revision.isStale && (
            <Button size="sm" variant="outline" onClick={approve}>
              Keep it as it is <KeyHint keys="a" />
            </Button>
          )}
          <Button size="sm" variant="outline" onClick={() => cursor.edit(cursor.block.id)}>
            Edit it <KeyHint keys="e" />
          </Button>
          <Button size="sm" variant="outline" onClick={() => open({ name: 'regenerate' })}>
            Transcreate it whole <KeyHint keys="Shift+r" />
          </Button>
        </div>
      )}
    </Alert>
  );
}
