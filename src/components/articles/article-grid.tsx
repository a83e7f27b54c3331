'use client';

import { Globe } from 'lucide-react';
import Link from 'next/link';
import { type KeyboardEvent, memo, type ReactNode, useState } from 'react';
import { IconButton } from '@/components/shared/icon-button';
import { useAllowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Badge, type BadgeVariant } from '@/components/ui/badge';
import { Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from '@/components/ui/table';
import { languageName } from '@/domain/languages';
import type { GlobalStatus } from '@/domain/review/article-status';
import type { GridArticle } from '@/server/articles/list-articles';
import { MarketsDialog } from './markets-dialog';
import { describeCell, StateMark } from './state-mark';

const GLOBAL_STATUSES: Record<GlobalStatus, [label: string, variant: BadgeVariant]> = {
  pending: ['Pending', 'outline'],
  generating: ['Being written', 'secondary'],
  generated: ['Written', 'default'],
  transcreating: ['Transcreating', 'secondary'],
  ready: ['Ready', 'default'],
  wave_assigned: ['In a wave', 'default'],
  published: ['Published', 'success'],
  withdrawn: ['Withdrawn', 'secondary'],
  rejected: ['Rejected', 'destructive'],
};

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Tab goes from title to title, and the arrow keys to the nearest cell that has something to open. */
function moveFocus(event: KeyboardEvent<HTMLTableSectionElement>): void {
  const step = STEPS[event.key];
  const start = (event.target as Element).closest('td');
  if (!step || !start || event.altKey) return;
  event.preventDefault();
  let [row, column] = [start.closest('tr')!.sectionRowIndex, start.cellIndex];
  for (;;) {
    const cell = event.currentTarget.rows[(row += step[0])]?.cells[(column += step[1])];
    const control = cell?.querySelector<HTMLElement>('a, button');
    if (!cell || control) return control?.focus();
  }
}

export function ArticleGrid({ articles }: { articles: GridArticle[] }): ReactNode {
  const { languages } = useProject();
  const [openId, setOpenId] = useState<number>();
  const open = articles.find(({ id }) => id === openId);
  return (
    <>
      <Table>
        <TableHeader>
          <TableRow>
            <TableHead>Article</TableHead>
            <TableHead>Status</TableHead>
            {languages.map(({ code }) => (
              <TableHead
                key={code}
                className="px-0.5 text-center font-mono"
                title={languageName(code)}
                suppressHydrationWarning
              >
                {code}
              </TableHead>
            ))}
            <TableHead className="px-0">
              <span className="sr-only">Markets</span>
            </TableHead>
          </TableRow>
        </TableHeader>
        <TableBody onKeyDown={moveFocus}>
          {articles.map((article) => (
            <ArticleRow key={article.id} article={article} onOpenMarkets={setOpenId} />
          ))}
        </TableBody>
      </Table>
      {open && <MarketsDialog article={open} onClose={() => setOpenId(undefined)} />}
    </>
  );
}

interface ArticleRowProps {
  article: GridArticle;
  onOpenMarkets: (masterId: number) => void;
}

const ArticleRow = memo(function ArticleRow({ article, onOpenMarkets }: ArticleRowProps): ReactNode {
  const { path, languages } = useProject();
  const maySkip = useAllowed('content:edit');
  const [status, variant] = GLOBAL_STATUSES[article.globalStatus];
  const source = article.cells.find(({ isSource }) => isSource);
  return (
    <TableRow>
      <TableCell
        className="w-full max-w-0 min-w-48 truncate font-medium"
        title={[article.title, article.category].filter(Boolean).join(' · ')}
      >
        {source ? (
          <Link href={`${path}/review/${source.pageId}`} prefetch={false} className="hover:underline">
            <bdi>{article.title}</bdi>
          </Link>
        ) : (
          <bdi>{article.title}</bdi>
        )}
      </TableCell>
      <TableCell>
        <Badge variant={variant}>{status}</Badge>
      </TableCell>
      {languages.map(({ code }) => {
        const cell = article.cells.find(({ language }) => language === code);
        const label = cell && `${languageName(code)}: ${describeCell(cell)}`;
        return (
          <TableCell key={code} className="px-0.5">
            {cell ? (
              <Link
                href={`${path}/review/${cell.pageId}`}
                prefetch={false}
                tabIndex={-1}
                aria-label={label}
                title={label}
                className="mx-auto block w-5 rounded"
                suppressHydrationWarning
              >
                <StateMark {...cell} />
              </Link>
            ) : (
              <span className="mx-auto block size-5 rounded border border-dashed" />
            )}
          </TableCell>
        );
      })}
      <TableCell className="px-1">
        {maySkip && (
          <IconButton label={`Markets of ${article.title}`} title="Markets" onClick={() => onOpenMarkets(article.id)}>
            <Globe />
          </IconButton>
        )}
      </TableCell>
    </TableRow>
  );
});
