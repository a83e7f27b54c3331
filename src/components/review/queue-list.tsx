'use client';

import { type ReactNode, useRef } from 'react';
import type { Shortcut } from '@/components/shared/use-shortcuts';
import { useToggled } from '@/components/shared/use-toggled';
import { useAllowed } from '@/components/shell/allowed';
import { Checkbox } from '@/components/ui/checkbox';
import { Table, TableBody, TableHead, TableHeader, TableRow } from '@/components/ui/table';
import type { QueueItem } from '@/server/review/list-queue';
import { QueueActions } from './queue-actions';
import { QueueRow } from './queue-row';

interface QueueListProps {
  items: QueueItem[];
  addressOf: (item: QueueItem) => string;
}

export function QueueList({ items, addressOf }: QueueListProps): ReactNode {
  // By revision, so that a text that changes after it was ticked is no longer ticked.
  const [ticked, tick, setTicked] = useToggled<number>();
  const mayReview = useAllowed('page:review');
  const body = useRef<HTMLTableSectionElement>(null);
  const chosen = items.filter(({ revisionId }) => ticked.has(revisionId));
  const isAllChosen = chosen.length === items.length;

  const toggle = (item: QueueItem | undefined): void => item && tick(item.revisionId);
  const toggleAll = (): void => setTicked(isAllChosen ? [] : items.map(({ revisionId }) => revisionId));
  const focusedAt = (): number => [...body.current!.rows].findIndex((row) => row.contains(document.activeElement));
  const move = (step: number): void => body.current!.rows[Math.max(0, focusedAt() + step)]?.querySelector('a')!.focus();

  const shortcuts: Shortcut[] = [
    { keys: ['j'], does: 'Next text', run: () => move(1), repeats: true },
    { keys: ['k'], does: 'Previous text', run: () => move(-1), repeats: true },
    {
      keys: ['Enter'],
      does: 'Open the text',
      run: () => body.current!.rows[Math.max(0, focusedAt())]!.querySelector('a')!.click(),
    },
    { keys: ['s'], acts: true, does: 'Select the text', run: () => toggle(items[focusedAt()]) },
    { keys: ['Shift+s'], acts: true, does: 'Select all, or none', run: toggleAll },
  ];

  return (
    <div className="flex flex-col gap-2">
      <QueueActions chosen={chosen} listShortcuts={shortcuts} />
      <Table>
        <TableHeader>
          <TableRow>
            {mayReview && (
              <TableHead className="w-8 pr-0">
                <Checkbox
                  aria-label="Select all"
                  checked={isAllChosen || (chosen.length > 0 && 'indeterminate')}
                  onCheckedChange={toggleAll}
                />
              </TableHead>
            )}
            {['Title', 'Language', 'Why', 'Checks', 'Assignee', 'Since'].map((name) => (
              <TableHead key={name}>{name}</TableHead>
            ))}
          </TableRow>
        </TableHeader>
        <TableBody ref={body}>
          {items.map((item) => (
            <QueueRow
              key={item.pageId}
              item={item}
              address={addressOf(item)}
              isChosen={ticked.has(item.revisionId)}
              onToggle={mayReview ? () => toggle(item) : undefined}
            />
          ))}
        </TableBody>
      </Table>
    </div>
  );
}
