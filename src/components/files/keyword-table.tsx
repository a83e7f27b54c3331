import type { ReactNode } from 'react';
import type { Outputs } from '@/components/api/trpc';
import { PlainTable } from '@/components/shared/plain-table';
import { TableCell, TableRow } from '@/components/ui/table';
import { counted } from '@/domain/format';

const COLUMNS = ['Keyword', 'Volume', 'Difficulty', 'Impressions', 'Covered by'];

export function KeywordTable({ label, list }: { label: string; list: Outputs['files']['keywords'] }): ReactNode {
  const { count, covered, first } = list;
  return (
    <>
      <p className="text-muted-foreground">
        {counted(count, 'keyword')}, {covered} already covered by an article.
        {count > first.length && ` The first ${first.length} are shown.`}
      </p>
      <PlainTable label={label} columns={COLUMNS}>
        {first.map(({ keyword, volume, difficulty, impressions, coveredBy }) => (
          <TableRow key={keyword}>
            <TableCell className="font-medium">{keyword}</TableCell>
            {[volume, difficulty, impressions].map((figure, at) => (
              <TableCell key={COLUMNS[at + 1]} className="tabular-nums">
                {figure?.toLocaleString('en') ?? '–'}
              </TableCell>
            ))}
            <TableCell className="text-muted-foreground">{coveredBy}</TableCell>
          </TableRow>
        ))}
      </PlainTable>
    </>
  );
}
