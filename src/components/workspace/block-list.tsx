'use client';

import { defaultRangeExtractor, useWindowVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { indexById } from '@/domain/collections';
import type { ReadBlock, ShownBlock } from '@/server/review/show-text';
import { BlockRow } from './block-row';
import { useDesk } from './desk';
import { isLong } from './is-long';

const USUAL_ROW_PX = 66;

export function BlockList(): ReactNode {
  const { revision, typing } = useDesk();
  const sources = useMemo(() => indexById(revision.isUnaligned ? [] : (revision.source?.blocks ?? [])), [revision]);
  if (isLong(typing)) return <BlockWindow blocks={typing.blocks} sources={sources} />;
  return (
    <ol aria-label="Blocks" className="divide-y">
      {typing.blocks.map((block) => (
        <BlockRow key={block.id} block={block} source={sources.get(block.id)} />
      ))}
    </ol>
  );
}

/** Only the rows in view, and the cursor's row wherever that is, so that scrolling away never ends typing. */
function BlockWindow({ blocks, sources }: { blocks: ShownBlock[]; sources: Map<string, ReadBlock> }): ReactNode {
  const { at } = useDesk().cursor;
  const [list, setList] = useState<HTMLElement | null>(null);
  const scrollMargin = list ? Math.round(list.getBoundingClientRect().top + window.scrollY) : 0;
  // oxlint-disable-next-line react/incompatible-library -- nothing that it returns goes to a memoized component
  const rows = useWindowVirtualizer<HTMLLIElement>({
    count: blocks.length,
    estimateSize: () => USUAL_ROW_PX,
    getItemKey: useCallback((index: number) => blocks[index]!.id, [blocks]),
    rangeExtractor: useCallback(
      (range: Parameters<typeof defaultRangeExtractor>[0]) =>
        [...new Set([...defaultRangeExtractor(range), at])].toSorted((a, b) => a - b),
      [at],
    ),
    overscan: 5,
    scrollMargin,
    // The server and the browser must agree on the first rows.
    initialRect: { width: 0, height: 800 },
    initialOffset: 0,
  });
  return (
    <ol ref={setList} aria-label="Blocks" className="relative divide-y" style={{ height: rows.getTotalSize() }}>
      {rows.getVirtualItems().map(({ index, start }) => {
        const block = blocks[index]!;
        return (
          <BlockRow
            key={block.id}
            ref={rows.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={blocks.length}
            style={{ position: 'absolute', insetInline: 0, top: start - scrollMargin }}
            block={block}
            source={sources.get(block.id)}
          />
        );
      })}
    </ol>
  );
}
