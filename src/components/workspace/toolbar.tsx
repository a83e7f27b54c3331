'use client';

import { ArrowLeft, ArrowRight, Eye, FileBadge, History, Keyboard, MessageSquare, RefreshCw } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { AssigneeSelect } from '@/components/review/assignee-select';
import { STATUSES } from '@/components/review/labels';
import { QaBadge } from '@/components/review/qa-badge';
import { IconButton } from '@/components/shared/icon-button';
import { KeyHint } from '@/components/shared/keys';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { useDesk } from './desk';
import { FindBox } from './find-box';
import { isLong } from './is-long';
import { LanguageSelect } from './language-select';
import { NewerNotice } from './newer-notice';
import { awaitsDecision, finishTyping, openNext } from './shortcuts';

const TOOLS = [
  ['preview', 'Preview', 'V', Eye],
  ['history', 'History', 'H', History],
  ['record', 'Page record', 'I', FileBadge],
  ['comment', 'Comment on the page', 'Shift+C', MessageSquare],
  ['regenerate', 'Regenerate the page', 'Shift+R', RefreshCw],
  ['help', 'Keyboard shortcuts', '?', Keyboard],
] as const;

export function Toolbar(): ReactNode {
  const desk = useDesk();
  const { page, revision, review, typing, way, isBusy, isApproving, mayReview } = desk;
  const [status, variant] = STATUSES[page.status];
  const isByPolicy = page.status === 'approved' && review?.status === 'auto_approved';
  const isOpen = awaitsDecision(desk);

  return (
    <header className="sticky top-0 z-20 -mx-2 -mt-2 grid grid-cols-1 gap-2 border-b bg-background p-2">
      <div className="flex items-center gap-2">
        <Button variant="ghost" size="icon-sm" asChild>
          <Link href={way.queueAddress} prefetch={false} aria-label="Back to the queue" title="Back to the queue (Q)">
            <ArrowLeft />
          </Link>
        </Button>
        <h1 className="min-w-0 truncate text-base font-semibold" lang={page.language} dir={page.direction}>
          {revision.blocks[0]!.text}
        </h1>
        <output aria-label="Status" className="flex gap-1.5">
          {desk.newer ? (
            <Badge variant="warning">Earlier version</Badge>
          ) : (
            <Badge variant={variant}>
              {status}
              {isByPolicy && <span className="max-sm:hidden">by policy</span>}
            </Badge>
          )}
          {revision.qa && <QaBadge {...revision.qa} />}
          {typing.draft && <Badge variant="warning">Unsaved</Badge>}
        </output>
      </div>
      <div className="flex flex-wrap items-center gap-1.5">
        <LanguageSelect {...desk} onChange={way.open} />
        {review?.status === 'pending' && <AssigneeSelect pageIds={[page.id]} assigneeId={review.assigneeId} />}
        <div className="mr-auto flex">
          {TOOLS.filter(([name]) => mayReview || (name !== 'comment' && name !== 'regenerate')).map(
            ([name, label, keys, Icon]) => (
              <IconButton key={name} label={label} title={`${label} (${keys})`} onClick={() => desk.open({ name })}>
                <Icon />
              </IconButton>
            ),
          )}
        </div>
        {isLong(typing) && <FindBox />}
        {!mayReview ? (
          <Badge variant="secondary">Read only</Badge>
        ) : typing.draft ? (
          <>
            <Button size="sm" variant="ghost" disabled={isBusy} onClick={typing.discard}>
              Discard
            </Button>
            <Button size="sm" variant="outline" disabled={isBusy} onClick={() => finishTyping(desk)}>
              Save <KeyHint keys="Mod+Enter" />
            </Button>
          </>
        ) : (
          <Button size="sm" variant="outline" disabled={!isOpen} onClick={() => desk.open({ name: 'reject' })}>
            Reject <KeyHint keys="x" />
          </Button>
        )}
        {mayReview && (
          <Button size="sm" disabled={isBusy || isApproving || !(isOpen || isByPolicy)} onClick={desk.approve}>
            {typing.draft ? 'Save and approve' : 'Approve'}{' '}
            <KeyHint keys={desk.cursor.isEditing ? 'Mod+Shift+Enter' : 'a'} />
          </Button>
        )}
        <IconButton label="Next in the queue" title="Next in the queue (N)" onClick={() => openNext(desk)}>
          <ArrowRight />
        </IconButton>
      </div>
      <NewerNotice />
    </header>
  );
}
