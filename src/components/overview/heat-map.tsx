import type { ReactNode } from 'react';
import { Section } from '@/components/shared/section';
import { ScreenLink } from '@/components/shell/screen-link';
import { cn } from '@/components/ui/cn';
import { languageName } from '@/domain/languages';
import type { PageState } from '@/domain/review/article-status';
import type { LanguageProgress } from '@/server/status/language-progress';
import type { Overview } from '@/server/status/overview';
import { percentOf } from './totals';

interface Measure {
  label: string;
  field: Exclude<keyof LanguageProgress, 'language'>;
  colour: string;
  /** A cell opens the articles in this state: for a share, those that are one step short of it. */
  opens: PageState;
  isShare?: boolean;
}

const MEASURES: Measure[] = [
  { label: 'Written', field: 'written', colour: '--chart-1', opens: 'writing', isShare: true },
  { label: 'Approved', field: 'approved', colour: '--chart-1', opens: 'waiting', isShare: true },
  { label: 'Live', field: 'live', colour: '--chart-2', opens: 'approved', isShare: true },
  { label: 'In review', field: 'inReview', colour: '--chart-3', opens: 'waiting' },
  { label: 'Blocked', field: 'blocked', colour: '--chart-4', opens: 'blocked' },
];

/** The strongest tint that text can still be read on, in light and dark. */
const FULL_TINT = 45;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

export function HeatMap({ overview }: { overview: Overview }): ReactNode {
  const { articles, languages, ownLanguages } = overview;
  if (articles === 0) return null;
  return (
    <Section title="Languages">
      <div className="relative overflow-x-auto rounded-lg border bg-card py-2 pr-3">
        <table className="w-full border-separate border-spacing-0.5 text-xs tabular-nums">
          <thead>
            <tr>
              <th scope="col" className="sticky left-0 w-22 min-w-22 bg-card">
                <span className="sr-only">Pages</span>
              </th>
              {languages.map(({ language }) => (
                <th key={language} scope="col" className="min-w-9 font-mono font-normal">
                  <ScreenLink
                    to={`review?language=${language}`}
                    aria-label={`${languageName(language)} (${language})`}
                    title={languageName(language)}
                    className={cn(
                      'block rounded-sm py-1 hover:bg-muted',
                      ownLanguages?.includes(language) ? 'font-bold text-primary' : 'text-muted-foreground',
                    )}
                    suppressHydrationWarning
                  >
                    {language}
                  </ScreenLink>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {MEASURES.map((measure) => (
              <Row key={measure.label} measure={measure} overview={overview} />
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}

function Row({ measure, overview: { articles, languages } }: { measure: Measure; overview: Overview }): ReactNode {
  const { label, field, colour, opens, isShare } = measure;
  const most = Math.max(...languages.map((progress) => progress[field]));
  return (
    <tr>
      <th scope="row" className="sticky left-0 bg-card pl-3 text-left text-sm font-normal whitespace-nowrap">
        {label}
      </th>
      {languages.map(({ language, skipped, [field]: count }) => {
        const planned = articles - skipped;
        const percent = percentOf(count, isShare ? planned : most);
        const state = isShare && percent === 100 ? 'live' : opens;
        const tint = count > 0 ? 8 + (percent / 100) * (FULL_TINT - 8) : 0;
        return (
          <td key={language} className="p-0">
            <ScreenLink
              to={`articles?state=${state}&language=${language}`}
              tabIndex={-1}
              title={`${languageName(language)}: ${count.toLocaleString('en')} of ${planned.toLocaleString('en')} ${label.toLowerCase()}`}
              className={cn(
                'block rounded-sm text-center leading-7 hover:outline-2',
                !count && 'text-muted-foreground',
              )}
              style={{ background: `color-mix(in srgb, var(${colour}) ${tint}%, var(--muted))` }}
              suppressHydrationWarning
            >
              {isShare ? `${percent}%` : COMPACT.format(count)}
            </ScreenLink>
          </td>
        );
      })}
    </tr>
  );
}
