'use client';

import { useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import Link from 'next/link';
import { parseAsInteger, parseAsString, useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { IconButton } from '@/components/shared/icon-button';
import { PlainTable } from '@/components/shared/plain-table';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { Allowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Badge } from '@/components/ui/badge';
import { cn } from '@/components/ui/cn';
import { TableCell, TableRow } from '@/components/ui/table';
import { counted } from '@/domain/format';
import { addDays } from '@/domain/waves/waves';

const WEEKS = 5;
const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const SHORT_DAY = new Intl.DateTimeFormat('en', { day: 'numeric', month: 'short', timeZone: 'UTC' });

const nameOf = (day: string): string => SHORT_DAY.format(new Date(day));

function Due({ day }: { day: string }): ReactNode {
  const query = useQuery(useTRPC().publishing.due.queryOptions({ projectId: useProject().id, day }));
  return (
    <Section title={`Goes live on ${nameOf(day)}`}>
      <QueryBoundary query={query}>
        {(articles) => (
          <PlainTable label="Due articles" columns={['Title', 'Wave', 'Languages']}>
            {articles.map(({ masterId, title, wave, languages }) => (
              <TableRow key={masterId}>
                <TableCell>{title}</TableCell>
                <TableCell>{wave}</TableCell>
                <TableCell className="font-mono text-xs text-muted-foreground">{languages.join(' ')}</TableCell>
              </TableRow>
            ))}
          </PlainTable>
        )}
      </QueryBoundary>
    </Section>
  );
}

export function Calendar(): ReactNode {
  const project = useProject();
  const [address, setAddress] = useQueryStates({ week: parseAsInteger.withDefault(0), day: parseAsString });
  const week = Math.max(-999, Math.min(999, address.week));
  const query = useQuery(useTRPC().publishing.calendar.queryOptions({ projectId: project.id }));
  return (
    <QueryBoundary query={query}>
      {({ today, cap, usedToday, released, slots }) => {
        const monday = addDays(today, week * 7 - ((new Date(today).getUTCDay() + 6) % 7));
        const days = Array.from({ length: WEEKS * 7 }, (_, at) => addDays(monday, at));
        const chosen = (slots.find(({ day }) => day === address.day) ?? slots[0])?.day;
        const use =
          cap === null
            ? 'There is no daily cap.'
            : `${usedToday} of today’s ${counted(cap, 'new page')} went live; corrections do not count.`;
        return (
          <>
            <Section
              title={`${nameOf(monday)} to ${nameOf(days.at(-1)!)} ${days.at(-1)!.slice(0, 4)}`}
              description={
                <>
                  {use}{' '}
                  <Allowed to="settings:edit">
                    <Link className="link underline" href={`${project.path}/settings/site`}>
                      Change the cap
                    </Link>
                  </Allowed>
                </>
              }
              actions={
                <>
                  <IconButton label="Earlier" onClick={() => void setAddress({ week: week - WEEKS })}>
                    <ChevronLeft />
                  </IconButton>
                  <IconButton label="Later" onClick={() => void setAddress({ week: week + WEEKS })}>
                    <ChevronRight />
                  </IconButton>
                </>
              }
            >
              <div className="grid grid-cols-2 gap-px overflow-hidden rounded-lg border bg-border text-xs md:grid-cols-7">
                {WEEKDAYS.map((name) => (
                  <div key={name} className="bg-muted px-2 py-1.5 font-medium text-muted-foreground max-md:hidden">
                    {name}
                  </div>
                ))}
                {days.map((day) => (
                  <div
                    key={day}
                    className={cn(
                      'flex min-h-18 flex-col items-start gap-1 bg-card p-2',
                      day === chosen && 'ring-2 ring-primary ring-inset',
                    )}
                  >
                    <time
                      dateTime={day}
                      className={day === today ? 'font-semibold text-primary' : 'text-muted-foreground'}
                    >
                      {day === today ? 'Today' : nameOf(day)}
                    </time>
                    {released[day] && <Badge variant="success">{released[day].toLocaleString('en')} went live</Badge>}
                    {slots
                      .filter((slot) => slot.day === day)
                      .map(({ wave, pages }) => (
                        <button
                          key={wave}
                          type="button"
                          className="cursor-pointer"
                          onClick={() => void setAddress({ day })}
                        >
                          <Badge>
                            {pages.toLocaleString('en')} in wave {wave}
                          </Badge>
                        </button>
                      ))}
                  </div>
                ))}
              </div>
            </Section>
            {chosen && <Due day={chosen} />}
          </>
        );
      }}
    </QueryBoundary>
  );
}
