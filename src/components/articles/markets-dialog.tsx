'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ChangeDialog } from '@/components/shared/change-dialog';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ESTIMATE_QUERY } from '@/components/shared/estimate-dialog';
import { LanguageLabel } from '@/components/shared/language-label';
import { Panel } from '@/components/shared/panel';
import { useMarkets, useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { languageName } from '@/domain/languages';
import type { GridArticle } from '@/server/articles/list-articles';
import { describeCell } from './state-mark';

interface Market {
  masterId: number;
  language: string;
  skipped: boolean;
}

export function MarketsDialog({ article, onClose }: { article: GridArticle; onClose: () => void }): ReactNode {
  const markets = useMarkets();
  const [asked, setAsked] = useState<Market>();
  return (
    <Panel title={article.title} description="Skip a market for which this article is not meant." onClose={onClose}>
      <ul className="gap-x-10 md:columns-2">
        {markets.map(({ code }) => {
          const cell = article.cells.find(({ language }) => language === code);
          const action = cell?.state === 'skipped' ? 'Take up' : 'Skip';
          return (
            <li key={code} className="flex break-inside-avoid items-center gap-2 border-b py-1">
              <LanguageLabel code={code} />
              <span className="flex-1 truncate text-right text-xs text-muted-foreground">
                {cell ? describeCell(cell) : 'Not started'}
              </span>
              <Button
                size="sm"
                variant="outline"
                className="w-18"
                aria-label={`${action} ${languageName(code)}`}
                onClick={() => setAsked({ masterId: article.id, language: code, skipped: action === 'Skip' })}
              >
                {action}
              </Button>
            </li>
          );
        })}
      </ul>
      {asked && <MarketConfirmation market={asked} onClose={() => setAsked(undefined)} />}
    </Panel>
  );
}

function MarketConfirmation({ market, onClose }: { market: Market; onClose: () => void }): ReactNode {
  const { articles } = useTRPC();
  const input = { projectId: useProject().id, ...market };
  const preview = useQuery(articles.previewSkip.queryOptions(input, { ...ESTIMATE_QUERY, enabled: !market.skipped }));
  const skip = useMutation(articles.skip.mutationOptions({ onSuccess: onClose }));
  const shared = { pending: skip.isPending, onOpenChange: onClose, onConfirm: () => skip.mutate(input) };
  return market.skipped ? (
    <ConfirmDialog
      {...shared}
      title={`Skip ${languageName(market.language)} for this article?`}
      description="The page leaves the site and is no longer updated. Its text is kept."
      confirmLabel="Skip"
      destructive
    />
  ) : (
    <ChangeDialog
      {...shared}
      title={`Take ${languageName(market.language)} up again?`}
      description="Its text goes through QA again, and the model writes what is missing."
      confirmLabel="Take up"
      preview={preview}
    />
  );
}
