'use client';

import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { Rocket } from 'lucide-react';
import { parseAsInteger, useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { useTRPC, useTRPCClient } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { Field } from '@/components/shared/field';
import { CursorPager } from '@/components/shared/pager';
import { Panel } from '@/components/shared/panel';
import { PlainTable } from '@/components/shared/plain-table';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { RelativeTime } from '@/components/shared/relative-time';
import { Section } from '@/components/shared/section';
import { Allowed, Editable } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Alert, AlertDescription, AlertTitle } from '@/components/ui/alert';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Switch } from '@/components/ui/switch';
import { TableCell, TableRow } from '@/components/ui/table';
import { counted } from '@/domain/format';
import { NEXT_SUFFIX } from '@/domain/site/paths';
import type { ListedRelease } from '@/server/publishing/list-releases';
import type { SiteStatus } from '@/server/publishing/site-status';
import { ReleaseChanges } from './release-changes';
import { SiteAction } from './site-action';

function summaryOf({ restores, newAddresses, changesSettings, changedFiles }: ListedRelease): string {
  const parts = [
    restores && `Restores release ${restores}`,
    newAddresses && counted(newAddresses, 'new page'),
    counted(changedFiles, 'file'),
    changesSettings && 'site settings',
  ];
  return parts.filter(Boolean).join(' · ');
}

export function Releases({ status }: { status: SiteStatus }): ReactNode {
  const trpc = useTRPC();
  const projectId = useProject().id;
  const [{ before, open }, setAddress] = useQueryStates({ before: parseAsInteger, open: parseAsInteger });
  const query = useQuery(
    trpc.publishing.releases.queryOptions({ projectId, before }, { placeholderData: keepPreviousData }),
  );
  const setByHand = useMutation(trpc.publishing.setByHand.mutationOptions());
  const release = useMutation(trpc.publishing.release.mutationOptions());
  const { rollBack } = useTRPCClient().publishing;
  const releaseButton = (label: string): ReactNode => (
    <Allowed to="site:publish">
      <Button disabled={release.isPending} onClick={() => release.mutate({ projectId })}>
        <Rocket /> {label}
      </Button>
    </Allowed>
  );
  const nextUrl = `${status.previewUrl.slice(0, -1)}${NEXT_SUFFIX}/`;

  return (
    <QueryBoundary query={query}>
      {({ releases, isWorking, failure }) => {
        const next = releases.find(({ publishedAt }) => !publishedAt);
        const published = releases.filter((one) => one !== next);
        const opened = published.find(({ id }) => id === open);
        const oldest = published.at(-1)?.number ?? 1;
        return (
          <>
            <Editable to="site:publish">
              <Field
                inline
                label="Release automatically"
                hint="Switch this off to preview each release and its changes first. A rollback switches it off."
              >
                <Switch
                  checked={!status.releasesByHand}
                  onCheckedChange={(on) => setByHand.mutate({ projectId, byHand: !on })}
                />
              </Field>
            </Editable>
            {failure && (
              <Alert variant="destructive">
                <AlertTitle>The last release did not go out, and the site is as it was</AlertTitle>
                <AlertDescription>{failure}</AlertDescription>
                <div className="mt-2">{releaseButton('Release again')}</div>
              </Alert>
            )}
            {next && (
              <Section
                title="Next release"
                description={summaryOf(next)}
                actions={
                  <>
                    <Button asChild variant="outline">
                      <a href={nextUrl} target="_blank" rel="noreferrer">
                        Preview
                      </a>
                    </Button>
                    {releaseButton('Release now')}
                  </>
                }
              >
                <ReleaseChanges runId={next.id} siteUrl={nextUrl} />
              </Section>
            )}
            <Section title="History" actions={isWorking && <Badge>Preparing a release…</Badge>}>
              {published.length === 0 ? (
                <EmptyState
                  icon={Rocket}
                  title="Nothing is published yet"
                  description="The first release follows the first approved page."
                />
              ) : (
                <PlainTable label="Releases" className="whitespace-nowrap" columns={['Release', 'When', 'What', '']}>
                  {published.map((one, at) => (
                    <TableRow key={one.id}>
                      <TableCell>
                        <button type="button" className="link" onClick={() => void setAddress({ open: one.id })}>
                          Release {one.number}
                        </button>
                      </TableCell>
                      <TableCell className="text-muted-foreground">
                        <RelativeTime date={one.publishedAt!} />
                      </TableCell>
                      <TableCell>{summaryOf(one)}</TableCell>
                      <TableCell className="text-right">
                        {at === 0 && !before ? (
                          <Badge variant="success">Live</Badge>
                        ) : (
                          <SiteAction
                            label="Roll back to this"
                            title={`Roll back to release ${one.number}?`}
                            description="The live site returns to that release in every language. Changes then wait until you release them."
                            run={() => rollBack.mutate({ projectId, runId: one.id })}
                          />
                        )}
                      </TableCell>
                    </TableRow>
                  ))}
                </PlainTable>
              )}
              <CursorPager
                cursor={before}
                next={oldest > 1 ? oldest : null}
                onChange={(to) => void setAddress({ before: to })}
              />
            </Section>
            {opened && (
              <Panel
                title={`Release ${opened.number}`}
                description={summaryOf(opened)}
                onClose={() => void setAddress({ open: null })}
              >
                <ReleaseChanges runId={opened.id} siteUrl={status.previewUrl} />
              </Panel>
            )}
          </>
        );
      }}
    </QueryBoundary>
  );
}
