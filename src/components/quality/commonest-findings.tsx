import type { ReactNode } from 'react';
import type { Outputs } from '@/components/api/trpc';
import { PlainTable } from '@/components/shared/plain-table';
import { Section } from '@/components/shared/section';
import { Badge, type BadgeVariant } from '@/components/ui/badge';
import { TableCell, TableRow } from '@/components/ui/table';
import { CHECK_LABELS, type Severity } from '@/domain/qa/report';

const SEVERITIES: Record<Severity, [label: string, BadgeVariant]> = {
  blocking: ['Blocking', 'destructive'],
  doubt: ['Doubt', 'warning'],
  warning: ['Warning', 'secondary'],
};
const MOST_LANGUAGES = 5;

export function CommonestFindings({
  findings,
}: {
  findings: Outputs['quality']['statistics']['commonest'];
}): ReactNode {
  return (
    <Section title="Commonest findings">
      <PlainTable columns={['Check', 'Severity', 'For example', 'Languages', 'Texts']} figures={['Texts']}>
        {findings.map(({ check, severity, example, languages, count }) => (
          <TableRow key={`${check} ${severity} ${example}`}>
            <TableCell className="whitespace-nowrap">{CHECK_LABELS[check]}</TableCell>
            <TableCell>
              <Badge variant={SEVERITIES[severity][1]}>{SEVERITIES[severity][0]}</Badge>
            </TableCell>
            <TableCell className="w-full min-w-56 wrap-anywhere">{example}</TableCell>
            <TableCell
              className="font-mono text-xs whitespace-nowrap text-muted-foreground"
              title={languages.join(' ')}
            >
              {languages.slice(0, MOST_LANGUAGES).join(' ')}
              {languages.length > MOST_LANGUAGES && ` +${languages.length - MOST_LANGUAGES}`}
            </TableCell>
            <TableCell className="text-right tabular-nums">{count.toLocaleString('en')}</TableCell>
          </TableRow>
        ))}
      </PlainTable>
    </Section>
  );
}
