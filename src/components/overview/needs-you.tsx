import {
  ChevronRight,
  CircleAlert,
  CircleCheck,
  CirclePause,
  GitMerge,
  Heading,
  Inbox,
  ListTree,
  type LucideIcon,
  Rocket,
} from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { countJobs, type Queue, useQueue } from '@/components/jobs/use-queue';
import { EmptyState } from '@/components/shared/empty-state';
import { Section } from '@/components/shared/section';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { counted } from '@/domain/format';
import { WAITS_FOR_A_PERSON } from '@/domain/jobs';
import type { Overview } from '@/server/status/overview';

type Need = [count: number, say: (count: number) => string, screen: string, icon: LucideIcon];

/** What has stopped comes first, then what is nearest to going live. */
function needsOf(overview: Overview, queue: Queue | undefined): Need[] {
  const stalled =
    queue?.obstacles.filter(({ code, isBlocked }) => !isBlocked && WAITS_FOR_A_PERSON.includes(code)) ?? [];
  const conflicts = overview.languages.reduce((sum, language) => sum + language.conflicts, 0);
  const needs: Need[] = [
    [
      queue ? countJobs(queue, 'blocked') : 0,
      (n) => `Look into ${counted(n, 'blocked job')}`,
      'jobs?view=blocked',
      CircleAlert,
    ],
    ...stalled.map(({ count, message }): Need => [count, () => message, 'jobs?view=waiting', CirclePause]),
    [overview.site.heldBack, (n) => `Mend ${counted(n, 'page')} held back from the site`, 'publishing', Rocket],
    [conflicts, (n) => `Resolve conflicts in ${counted(n, 'page')}`, 'review', GitMerge],
    [overview.reviews - conflicts, (n) => `Review ${counted(n, 'text')}`, 'review', Inbox],
    [overview.proposedTitles, (n) => `Decide on ${counted(n, 'title')}`, 'titles', Heading],
    [overview.proposedCategories, (n) => `Decide on ${counted(n, 'category', 'categories')}`, 'plan', ListTree],
  ];
  return needs.filter(([count]) => count > 0);
}

export function NeedsYou({ overview }: { overview: Overview }): ReactNode {
  const { path } = useProject();
  const needs = needsOf(overview, useQueue().data);
  return (
    <Section title="Needs you">
      {needs.length > 0 ? (
        <ul className="divide-y overflow-hidden rounded-lg border bg-card">
          {needs.map(([count, say, screen, Icon]) => (
            <li key={say(count)}>
              <Link
                href={`${path}/${screen}`}
                prefetch={false}
                className="flex items-center gap-2.5 px-3 py-2.5 font-medium -outline-offset-2 hover:bg-muted"
              >
                <Icon className="text-primary" />
                <span className="flex-1">{say(count)}</span>
                <ChevronRight className="text-muted-foreground" />
              </Link>
            </li>
          ))}
        </ul>
      ) : (
        <EmptyState icon={CircleCheck} title="Nothing is waiting for you">
          <Button asChild variant="outline">
            <Link href={`${path}/plan`} prefetch={false}>
              {overview.categories > 0 ? 'Plan more' : 'Start the plan'}
            </Link>
          </Button>
        </EmptyState>
      )}
    </Section>
  );
}
