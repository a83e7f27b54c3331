import { Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '@/components/shared/empty-state';
import { Section } from '@/components/shared/section';
import { ScreenLink } from '@/components/shell/screen-link';
import { cn } from '@/components/ui/cn';
import { counted } from '@/domain/format';
import type { Overview } from '@/server/status/overview';
import { percentOf, plannedPages, totalOf } from './totals';

type Step = [label: string, count: number, percent: number, hint: string, screen: string];

const COLOURS = ['bg-chart-5/60', 'bg-chart-1/45', 'bg-chart-1/70', 'bg-chart-1', 'bg-chart-2'];

function stepsOf(overview: Overview): Step[] {
  const { articles, proposedTitles, languages, site } = overview;
  const planned = plannedPages(overview);
  const pages = (label: string, count: number, hint: string, screen: string): Step => [
    label,
    count,
    percentOf(count, planned),
    hint,
    screen,
  ];
  const some = (count: number, words: string): string => (count > 0 ? `${count.toLocaleString('en')} ${words}` : '');
  return [
    ['Approved titles', articles, 100, some(proposedTitles, 'more proposed'), 'titles'],
    pages('Planned pages', planned, `in ${counted(languages.length, 'language')}`, 'articles'),
    pages('Written', totalOf(languages, 'written'), some(totalOf(languages, 'inReview'), 'in review'), 'review'),
    pages(
      'Approved',
      totalOf(languages, 'approved'),
      some(site.scheduledPages, 'scheduled'),
      'publishing?tab=calendar',
    ),
    pages('Live pages', site.livePages, `${percentOf(site.livePages, planned)}% of the plan`, 'publishing'),
  ];
}

export function Funnel({ overview }: { overview: Overview }): ReactNode {
  return (
    <Section title="From titles to the site">
      {overview.articles === 0 ? (
        <EmptyState
          icon={Sprout}
          title="No articles yet"
          description="Categories lead to titles. Each approved title is drafted, reviewed and put into every language, and its progress shows here."
        />
      ) : (
        <ol className="flex flex-1 flex-col justify-around rounded-lg border bg-card p-1.5">
          {stepsOf(overview).map(([label, count, percent, hint, screen], at) => (
            <li key={label}>
              <ScreenLink
                to={screen}
                className="grid grid-cols-[6.5rem_1fr_auto] items-center gap-x-3 gap-y-1 rounded-md px-2.5 py-2 hover:bg-muted sm:grid-cols-[6.5rem_1fr_4rem_8.5rem]"
              >
                <span>{label}</span>
                <span className="h-4 overflow-hidden rounded-sm bg-muted max-sm:order-last max-sm:col-span-3 max-sm:h-2">
                  <span
                    className={cn('block h-full', COLOURS[at], count > 0 && 'min-w-0.5')}
                    style={{ width: `${percent}%` }}
                  />
                </span>
                <span className="text-right font-semibold tabular-nums max-sm:order-2">
                  {count.toLocaleString('en')}
                </span>
                <span className="truncate text-xs text-muted-foreground tabular-nums">{hint}</span>
              </ScreenLink>
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}
