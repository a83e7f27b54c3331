'use client';

import { ShieldCheck } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Outputs } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { Section } from '@/components/shared/section';
import { Stat, StatRow } from '@/components/shared/stat';
import { useProject } from '@/components/shell/use-project';
import { groupBy } from '@/domain/collections';
import { languageName } from '@/domain/languages';
import { CHECK_LABELS, isHeld, type Verdict, VERDICT_LABELS } from '@/domain/qa/report';
import { CommonestFindings } from './commonest-findings';
import { type BarRow, StackedBars } from './stacked-bars';

type Statistics = Outputs['quality']['statistics'];
type Counts = Statistics['verdicts'];

const COLOURS: Record<Verdict, number> = { passed: 2, qa_warn: 1, manual_review: 3, failed: 4 };
const VERDICTS = Object.keys(COLOURS) as Verdict[];
const VERDICT_SERIES = VERDICTS.map((verdict) => ({ name: VERDICT_LABELS[verdict], colour: COLOURS[verdict] }));
const CHECK_SERIES = [
  { name: 'Held', colour: 4 },
  { name: 'Only warned', colour: 1 },
];

function total(counts: Counts, isCounted: (verdict: Verdict) => boolean = () => true): number {
  return counts.reduce((sum, { verdict, count }) => sum + (isCounted(verdict) ? count : 0), 0);
}

function passRate(counts: Counts): number {
  return Math.floor((100 * total(counts, (verdict) => !isHeld(verdict))) / total(counts));
}

/** The worst first. */
function rowsBy(counts: Counts, nameOf: (count: Counts[number]) => string): BarRow[] {
  return [...groupBy(counts, nameOf)]
    .toSorted(([name, one], [otherName, other]) => passRate(one) - passRate(other) || name.localeCompare(otherName))
    .map(([name, own]) => ({
      name,
      figure: `${passRate(own)}%`,
      values: VERDICTS.map((wanted) => total(own, (verdict) => verdict === wanted)),
    }));
}

export function Results({
  statistics,
  language,
  model,
}: {
  statistics: Statistics;
  language: string | null;
  model: string | null;
}): ReactNode {
  const project = useProject();
  const counts = statistics.verdicts.filter(
    (count) => (language ?? count.language) === count.language && (model ?? count.model) === count.model,
  );
  if (counts.length === 0) {
    return (
      <EmptyState
        icon={ShieldCheck}
        title="No text was checked"
        description="Each draft, translation and edit is checked as soon as it is written. Try a longer period or fewer filters."
      />
    );
  }
  const checks = statistics.checks.map(({ check, held, warned }) => ({
    name: CHECK_LABELS[check],
    figure: (held + warned).toLocaleString('en'),
    values: [held, warned],
  }));
  return (
    <>
      <StatRow>
        <Stat label="Checked" value={total(counts)} hint="A text that was redone counts again" />
        <Stat label="Pass rate" value={`${passRate(counts)}%`} hint="With or without warnings" />
        <Stat
          label="In doubt"
          value={total(counts, (verdict) => verdict === 'manual_review')}
          hint={
            <Link className="link" href={`${project.path}/review`}>
              Open the review queue
            </Link>
          }
        />
        <Stat
          label="Failed"
          value={total(counts, (verdict) => verdict === 'failed')}
          hint="Redone once, then sent to a person"
        />
      </StatRow>
      <div className="grid items-start gap-x-10 gap-y-6 lg:grid-cols-2">
        <Section title="Pass rate by language">
          <StackedBars
            label="Verdicts by language"
            asShares
            series={VERDICT_SERIES}
            rows={rowsBy(counts, (count) => languageName(count.language))}
          />
        </Section>
        <div className="grid min-w-0 gap-6">
          <Section title="Pass rate by writer">
            <StackedBars
              label="Verdicts by writer"
              asShares
              series={VERDICT_SERIES}
              rows={rowsBy(counts, (count) => count.model ?? 'People and files')}
            />
          </Section>
          <Section
            title="Texts with findings, by check"
            description={checks.length === 0 && 'No check found anything.'}
          >
            {checks.length > 0 && <StackedBars label="Findings by check" series={CHECK_SERIES} rows={checks} />}
          </Section>
        </div>
      </div>
      {statistics.commonest.length > 0 && <CommonestFindings findings={statistics.commonest} />}
    </>
  );
}
