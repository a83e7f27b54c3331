import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalized } from '@/components/shared/capitalized';
import { EmptyState } from '@/components/shared/empty-state';
import { LanguageLabel } from '@/components/shared/language-label';
import { PlainTable } from '@/components/shared/plain-table';
import { TableCell, TableRow } from '@/components/ui/table';
import type { ModelStage } from '@/domain/estimate';
import { counted } from '@/domain/format';
import { MODEL_STAGE_LABELS } from '@/domain/models/choices';
import { describeCost } from '@/domain/models/money';
import type { SpendingGroup } from '@/domain/models/spending';
import type { SpendingReport } from '@/server/status/spending-report';

const FIGURES = ['Calls', 'Input tokens', 'Of which cached', 'Output tokens', 'Cost'];

function labelOf(group: SpendingGroup, { key, title }: SpendingReport['rows'][number]): ReactNode {
  if (key === null) return <span className="text-muted-foreground">Planning</span>;
  if (group === 'stage') return MODEL_STAGE_LABELS[key as ModelStage];
  if (group === 'language') return <LanguageLabel code={key} />;
  return group === 'model' ? <span className="font-mono text-xs">{key}</span> : (title ?? `Article ${key}`);
}

export function SpendingTable({ group, rows, rowCount }: SpendingReport): ReactNode {
  if (rows.length === 0) {
    return (
      <EmptyState
        icon={Coins}
        title="No model calls in this period"
        description="Each call appears here as soon as it ends."
      />
    );
  }
  return (
    <>
      <PlainTable columns={[capitalized(group), ...FIGURES]} figures={FIGURES}>
        {rows.map((row) => (
          <TableRow key={row.key}>
            <TableCell>{labelOf(group, row)}</TableCell>
            {[row.calls, row.inputTokens, row.cachedTokens, row.outputTokens].map((count, at) => (
              <TableCell key={at} className="text-right text-muted-foreground tabular-nums">
                {count.toLocaleString('en')}
              </TableCell>
            ))}
            <TableCell className="text-right whitespace-nowrap tabular-nums">{describeCost(row)}</TableCell>
          </TableRow>
        ))}
      </PlainTable>
      {rowCount > rows.length && (
        <p className="text-muted-foreground">
          The {rows.length} costliest of {counted(rowCount, group)}.
        </p>
      )}
    </>
  );
}
