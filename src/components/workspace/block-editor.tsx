'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { Keys } from '@/components/shared/keys';
import { useSettled } from '@/components/shared/use-settled';
import { cn } from '@/components/ui/cn';
import { Textarea } from '@/components/ui/textarea';
import { isPlainText } from '@/domain/document/document';
import type { ShownBlock } from '@/server/review/show-text';
import { useDesk } from './desk';
import { Rendered } from './rendered';

const PREVIEW_PAUSE_MS = 200;

function focusAtEnd(area: HTMLTextAreaElement | null): void {
  area?.focus();
  area?.setSelectionRange(area.value.length, area.value.length);
}

/** A block's Markdown, with what it looks like below it. */
export function BlockEditor({ block }: { block: ShownBlock }): ReactNode {
  const { page, revision, typing, cursor, isBusy } = useDesk();
  const text = typing.draft?.texts[block.id] ?? block.text;
  const isCode = block.kind === 'code';
  const mayReshape = (page.isSource || revision.isUnaligned) && !isPlainText(block) && !block.conflict;
  return (
    <>
      <Textarea
        ref={focusAtEnd}
        aria-label={`Text of the ${block.kind}`}
        lang={page.language}
        dir={isCode ? 'ltr' : page.direction}
        className={cn('min-h-9 scroll-mt-40 leading-relaxed', (isCode || block.kind === 'table') && 'font-mono')}
        value={text}
        readOnly={isBusy}
        onChange={({ target }) => typing.type(block, target.value)}
        onKeyDown={({ key, nativeEvent }) => key === 'Escape' && !nativeEvent.isComposing && cursor.go(block)}
      />
      <p className="flex flex-wrap items-center gap-1 text-xs text-muted-foreground">
        <Keys keys="Mod+Enter" /> {block.conflict ? 'keeps the merged text.' : 'saves.'} <Keys keys="Escape" /> leaves
        it unsaved. {mayReshape && 'A blank line starts a new block; an empty block is removed.'}
      </p>
      {!isPlainText(block) && (
        <figure aria-label="Preview" lang={page.language} dir={page.direction} className="border-t border-dashed pt-2">
          <TypedText block={block} text={text} />
        </figure>
      )}
    </>
  );
}

/** Unsaved text, rendered by the server. Without a connection it is shown as it was typed. */
export function TypedText({ block, text }: { block: ShownBlock; text: string }): ReactNode {
  const { ids, revision } = useDesk();
  const settled = useSettled(text, PREVIEW_PAUSE_MS);
  const preview = useQuery(
    useTRPC().review.previewBlock.queryOptions(
      { ...ids, revisionId: revision.id, blockId: block.id, text: settled },
      {
        enabled: settled !== block.text && !isPlainText(block),
        placeholderData: keepPreviousData,
        gcTime: 10_000,
        meta: { live: false },
      },
    ),
  );
  const html = settled === block.text ? block.html : preview.data;
  if (text.trim() === '') return <del className="text-muted-foreground">{block.text}</del>;
  if (isPlainText(block)) return <Rendered text={text} kind={block.kind} />;
  if (html === undefined) return <p className="rendered whitespace-pre-wrap">{text}</p>;
  return <Rendered html={html} kind={block.kind} />;
}
