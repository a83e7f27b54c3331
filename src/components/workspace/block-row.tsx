'use client';

import { MessageSquare, Pencil, RefreshCw } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { CitedPassages } from '@/components/knowledge/cited-passages';
import { IconButton } from '@/components/shared/icon-button';
import { RelativeTime } from '@/components/shared/relative-time';
import { Badge } from '@/components/ui/badge';
import { cn } from '@/components/ui/cn';
import { citedBy } from '@/domain/knowledge/grounding';
import { pathOfId } from '@/domain/strings/keys';
import type { ReadBlock, ShownBlock } from '@/server/review/show-text';
import { BlockEditor, TypedText } from './block-editor';
import { BlockText } from './block-text';
import { ConflictPanel } from './conflict-panel';
import { useDesk } from './desk';
import { Notes } from './notes';
import { rowIdOf } from './use-cursor';

const CHANGES: Record<string, string> = { added: 'New', reworded: 'Changed', moved: 'Moved' };

export function BlockRow({
  block,
  source,
  ...row
}: { block: ShownBlock; source?: ReadBlock } & ComponentProps<'li'>): ReactNode {
  const { page, revision, cursor, typing, isBusy, mayReview, open } = useDesk();
  const isCurrent = cursor.block.id === block.id;
  const isEditing = isCurrent && cursor.isEditing;
  const typed = typing.draft?.texts[block.id];
  const edit = (): unknown => mayReview && !isBusy && cursor.edit(block.id);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it only follows the focus
    <li
      {...row}
      id={rowIdOf(block.id)}
      tabIndex={-1}
      aria-current={isCurrent}
      onFocus={() => cursor.point(block.id)}
      className={cn(
        'group relative grid scroll-mt-56 scroll-mb-16 grid-cols-1 outline-none',
        source && 'md:grid-cols-2',
        isCurrent && 'bg-primary/4 shadow-[inset_2px_0_var(--primary)]',
      )}
    >
      {source && (
        <div
          lang={revision.source!.language}
          dir={revision.source!.direction}
          className="px-4 py-2.5 max-md:pb-0 max-md:text-muted-foreground md:border-r"
        >
          <BlockText block={source} />
        </div>
      )}
      <div className="flex flex-col gap-2 px-4 py-2.5">
        {isEditing ? (
          <BlockEditor block={block} />
        ) : (
          <div lang={page.language} dir={page.direction} onDoubleClick={edit}>
            {typed === undefined ? <BlockText block={block} /> : <TypedText block={block} text={typed} />}
          </div>
        )}
        <div className="flex flex-wrap items-center gap-2 text-xs text-muted-foreground empty:hidden">
          {block.kind === 'string' && <span className="font-mono wrap-anywhere">{pathOfId(block.id).join('.')}</span>}
          {typed !== undefined && <Badge variant="warning">Unsaved</Badge>}
          {block.change && <Badge>{CHANGES[block.change.kind]}</Badge>}
          {block.edited && (block.change || revision.hasModelText) && (
            <span>
              Edited by {block.edited.by}, <RelativeTime date={new Date(block.edited.at)} />
            </span>
          )}
        </div>
        <Notes blockId={block.id} adaptations={block.adaptations} />
        <CitedPassages passages={citedBy(revision.grounding, block.id)} />
      </div>
      {mayReview && isCurrent && !isEditing && (
        <div className="absolute -top-4 right-2 z-10 flex group-first:top-auto group-first:-bottom-3 rounded-md border bg-popover shadow-xs *:size-6">
          <IconButton label="Edit the block" title="Edit (E)" onClick={edit}>
            <Pencil />
          </IconButton>
          {block.canRegenerate && (
            <IconButton
              label="Regenerate the block"
              title="Regenerate (R)"
              onClick={() => open({ name: 'regenerate', blockId: block.id })}
            >
              <RefreshCw />
            </IconButton>
          )}
          <IconButton
            label="Comment on the block"
            title="Comment (C)"
            onClick={() => open({ name: 'comment', blockId: block.id })}
          >
            <MessageSquare />
          </IconButton>
        </div>
      )}
      {block.conflict && <ConflictPanel block={block} conflict={block.conflict} />}
    </li>
  );
}
