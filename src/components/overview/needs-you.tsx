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
  Undo2,
  UserCheck,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { countJobs, type Queue, useQueue } from '@/components/jobs/use-queue';
import { EmptyState } from '@/components/shared/empty-state';
import { Section } from '@/components/shared/section';
import { isAllowed } from '@/components/shell/allowed';
import { ScreenLink } from '@/components/shell/screen-link';
import { mayOpen } from '@/components/shell/screens';
import { type CurrentProject, useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import type { Permission } from '@/domain/access';
import { counted } from '@/domain/format';
import { causeOf } from '@/domain/job-causes';
import { WAITS_FOR_A_PERSON } from '@/domain/jobs';
import type { Overview } from '@/server/status/overview';
import { totalOf } from './totals';

interface Need {
  count: number;
  say: (count: number) => string;
  screen: string;
  icon: LucideIcon;
  permission: Permission;
  hasStopped?: boolean;
}

function stoppages(queue: Queue, project: CurrentProject): Need[] {
  const stalled = queue.obstacles.filter(({ code, isBlocked }) => !isBlocked && WAITS_FOR_A_PERSON.includes(code));
  const shared = { permission: 'jobs:manage', hasStopped: true } as const;
  return [
    ...stalled.map(({ code, count }) => {
      const { title, place: [, screen] = ['', 'jobs'] } = causeOf(code);
      return {
        ...shared,
        count,
        say: () => `${title}, which holds up ${counted(count, 'job')}`,
        screen: mayOpen(project, screen) ? screen : 'jobs?view=waiting',
        icon: CirclePause,
      };
    }),
    {
      ...shared,
      count: countJobs(queue, 'blocked'),
      say: (n) => `Look into ${counted(n, 'blocked job')}`,
      screen: 'jobs?view=blocked',
      icon: CircleAlert,
    },
  ];
}

/** What is nearest to going live comes first. */
function decisions(overview: Overview): Need[] {
  const { site, languages, ownLanguages } = overview;
  const own = languages.filter(({ language }) => ownLanguages?.includes(language) ?? true);
  const publishing = { screen: 'publishing', icon: Rocket, permission: 'site:publish' } as const;
  const reviewing = { permission: 'page:review' } as const;
  const planning = { permission: 'content:edit' } as const;
  const rejected = (language: string | null, count: number): Need => ({
    ...reviewing,
    count,
    say: (n) => `Edit or rewrite ${counted(n, 'rejected page')}${language ? ` in ${language}` : ''}`,
    screen: `articles?state=rejected${language ? `&language=${language}` : ''}`,
    icon: Undo2,
  });
  return [
    {
      ...publishing,
      count: site.heldBack,
      say: (n) => `Mend ${counted(n, 'page')} held back from the site`,
      hasStopped: true,
    },
    { ...publishing, count: Number(site.hasReadyRelease), say: () => 'Release the changes that are ready' },
    {
      ...reviewing,
      count: overview.conflicts,
      say: (n) => `Resolve conflicts in ${counted(n, 'page')}`,
      screen: 'review?reason=conflict',
      icon: GitMerge,
    },
    {
      ...reviewing,
      count: overview.assignedReviews,
      say: (n) => `Review ${counted(n, 'text')} assigned to you`,
      screen: 'review?assignee=me',
      icon: UserCheck,
    },
    {
      ...reviewing,
      count: overview.reviews > Math.max(overview.conflicts, overview.assignedReviews) ? overview.reviews : 0,
      say: (n) => `Review ${counted(n, 'text')}${ownLanguages ? ' in your languages' : ''}`,
      screen: 'review',
      icon: Inbox,
    },
    ...(ownLanguages
      ? own.map((one) => rejected(one.language, one.rejected))
      : [rejected(null, totalOf(own, 'rejected'))]),
    {
      ...planning,
      count: overview.proposedTitles,
      say: (n) => `Decide on ${counted(n, 'title')}`,
      screen: 'titles',
      icon: Heading,
    },
    {
      ...planning,
      count: overview.proposedCategories,
      say: (n) => `Decide on ${counted(n, 'category', 'categories')}`,
      screen: 'plan',
      icon: ListTree,
    },
  ];
}

/** Only what this person's role and languages let them act on. What has stopped comes first. */
export function NeedsYou({ overview }: { overview: Overview }): ReactNode {
  const project = useProject();
  const queue = useQueue().data;
  const needs = [...(queue ? stoppages(queue, project) : []), ...decisions(overview)].filter(
    ({ count, permission }) => count > 0 && isAllowed(project, permission),
  );
  return (
    <Section title="Needs you">
      {needs.length > 0 ? (
        <ul className="divide-y overflow-hidden rounded-lg border bg-card">
          {needs.map(({ count, say, screen, icon: Icon, hasStopped }) => (
            <li key={say(count)}>
              <ScreenLink
                to={screen}
                className="flex items-center gap-2.5 px-3 py-2.5 font-medium -outline-offset-2 hover:bg-muted"
              >
                <Icon className={hasStopped ? 'text-destructive' : 'text-primary'} />
                <span className="flex-1">{say(count)}</span>
                <ChevronRight className="text-muted-foreground" />
              </ScreenLink>
            </li>
          ))}
        </ul>
      ) : (
        <NothingWaits hasPlan={overview.categories > 0} />
      )}
    </Section>
  );
}

function NothingWaits({ hasPlan }: { hasPlan: boolean }): ReactNode {
  const project = useProject();
  const mayPlan = isAllowed(project, 'content:edit');
  const description = isAllowed(project, 'page:review')
    ? 'Texts appear here when they need your review.'
    : 'You can read this project, but not change it.';
  return (
    <EmptyState icon={CircleCheck} title="Nothing is waiting for you" description={!mayPlan && description}>
      {mayPlan && (
        <Button asChild variant="outline">
          <ScreenLink to="plan">{hasPlan ? 'Plan more' : 'Start the plan'}</ScreenLink>
        </Button>
      )}
    </EmptyState>
  );
}
