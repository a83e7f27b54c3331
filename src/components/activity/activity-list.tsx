import { useQuery } from '@tanstack/react-query';
import {
  Activity as Pulse,
  ChevronDown,
  FileText,
  Library,
  ListTree,
  type LucideIcon,
  Rocket,
  Settings,
  Users,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import type { ActivityKind } from '@/domain/activity';
import { groupBy } from '@/domain/collections';
import type { Activity } from '@/server/status/activity';
import { Sentence } from './sentence';

const ICONS: Record<ActivityKind, LucideIcon> = {
  plan: ListTree,
  texts: FileText,
  publishing: Rocket,
  research: Library,
  jobs: Pulse,
  people: Users,
  settings: Settings,
};

/** By day. The server has put days and times into words, so that they agree with the filter's time zone. */
export function ActivityList({ lines }: { lines: Activity[] }): ReactNode {
  return [...groupBy(lines, ({ day }) => day)].map(([day, ofDay]) => (
    <section key={day} className="grid grid-cols-1 gap-2">
      <h2 className="text-xs font-medium text-muted-foreground">{day}</h2>
      <ol className="divide-y rounded-lg border bg-card">
        {ofDay.map((line) => (
          <Line key={line.firstId} line={line} />
        ))}
      </ol>
    </section>
  ));
}

function Line({ line }: { line: Activity }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const Icon = ICONS[line.kind];
  return (
    <li className="px-3">
      <div className="flex min-h-9 items-center gap-3 py-1">
        <Time line={line} />
        <Icon className="text-muted-foreground" />
        <Sentence line={line} className="flex-1 wrap-anywhere" />
        {line.who && line.events > 1 && (
          <Button variant="ghost" size="sm" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <span className="max-sm:sr-only">Details</span>
            <ChevronDown className={isOpen ? 'rotate-180' : undefined} />
          </Button>
        )}
      </div>
      {isOpen && <Deeds line={line} />}
    </li>
  );
}

function Time({ line }: { line: Activity }): ReactNode {
  return (
    <time dateTime={line.at.toISOString()} className="shrink-0 text-xs text-muted-foreground tabular-nums">
      {line.time}
    </time>
  );
}

function Deeds({ line: { id, firstId, events } }: { line: Activity }): ReactNode {
  const query = useQuery(useTRPC().projects.deeds.queryOptions({ projectId: useProject().id, id, firstId }));
  return (
    <div className="pb-3 sm:pl-18">
      <QueryBoundary query={query}>
        {(deeds) => (
          <ol className="grid grid-cols-1 gap-1.5 border-l pl-3">
            {deeds.map((deed) => (
              <li key={deed.id} className="flex items-baseline gap-3">
                <Time line={deed} />
                <Sentence line={deed} className="wrap-anywhere" />
              </li>
            ))}
            {events > deeds.length && (
              <li className="text-xs text-muted-foreground">and {(events - deeds.length).toLocaleString('en')} more</li>
            )}
          </ol>
        )}
      </QueryBoundary>
    </div>
  );
}
