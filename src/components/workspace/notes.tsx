'use client';

import { useMutation } from '@tanstack/react-query';
import { ArrowRightLeft, Check, CircleAlert, MessageSquare, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { IconButton } from '@/components/shared/icon-button';
import { RelativeTime } from '@/components/shared/relative-time';
import { cn } from '@/components/ui/cn';
import type { Adaptation } from '@/domain/document/document';
import { CHECK_LABELS, type Severity } from '@/domain/qa/report';
import type { Comment } from '@/generated/prisma/client';
import { useDesk } from './desk';

const COLOURS: Record<Severity, string> = {
  blocking: 'text-destructive',
  doubt: 'text-warning',
  warning: 'text-muted-foreground',
};
const NOTE = 'flex gap-1.5 [&>svg]:mt-px [&>svg]:size-3.5!';

/** QA's findings, the declared adaptations and the comments on one block, or on the whole page. */
export function Notes({
  blockId,
  adaptations = [],
}: {
  blockId: string | null;
  adaptations?: Adaptation[];
}): ReactNode {
  const { findingsOf, commentsOf } = useDesk();
  const [findings, comments] = [findingsOf.get(blockId) ?? [], commentsOf.get(blockId) ?? []];
  if (findings.length + adaptations.length + comments.length === 0) return null;
  return (
    <ul className={cn('grid gap-1 text-xs wrap-anywhere', !blockId && 'rounded-lg border px-3 py-2')}>
      {findings.map(({ check, severity, message }, at) => (
        <li key={`finding ${at}`} className={cn(NOTE, COLOURS[severity])}>
          <CircleAlert />
          <p>
            <span className="font-medium">{CHECK_LABELS[check]}:</span> {message}
          </p>
        </li>
      ))}
      {adaptations.map(({ kind, from, to }, at) => (
        <li key={`adaptation ${at}`} className={cn(NOTE, 'text-primary')}>
          <ArrowRightLeft />
          <p>
            <span className="font-medium">Adapted {kind === 'other' ? 'fact' : kind}:</span> <bdi>{from}</bdi> →{' '}
            <bdi>{to}</bdi>
          </p>
        </li>
      ))}
      {comments.map((comment) => (
        <CommentNote key={comment.id} comment={comment} />
      ))}
    </ul>
  );
}

function CommentNote({ comment }: { comment: Comment }): ReactNode {
  const { ids, mayReview } = useDesk();
  const resolve = useMutation(useTRPC().review.resolveComment.mutationOptions());
  const isResolved = comment.resolvedAt !== null;
  return (
    <li className={cn(NOTE, isResolved && 'text-muted-foreground')}>
      <MessageSquare />
      <p className="whitespace-pre-wrap">
        <span className="font-medium">{comment.authorName}:</span>{' '}
        <bdi className={cn(isResolved && 'line-through')}>{comment.body}</bdi>{' '}
        <RelativeTime date={comment.createdAt} className="text-muted-foreground" />
      </p>
      {mayReview && (
        <IconButton
          label={isResolved ? 'Reopen the comment' : 'Resolve the comment'}
          className="-my-1 size-6"
          onClick={() => resolve.mutate({ ...ids, commentId: comment.id, resolved: !isResolved })}
        >
          {isResolved ? <Undo2 /> : <Check />}
        </IconButton>
      )}
    </li>
  );
}
