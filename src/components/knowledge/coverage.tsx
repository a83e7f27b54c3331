'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTRPC, useTRPCClient } from '@/components/api/trpc';
import { Field } from '@/components/shared/field';
import { PricedDialog } from '@/components/shared/priced-dialog';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { Allowed, Editable } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Alert } from '@/components/ui/alert';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Switch } from '@/components/ui/switch';
import { counted } from '@/domain/format';
import type { Coverage as ProjectCoverage } from '@/server/knowledge/coverage';

export function Coverage(): ReactNode {
  const projectId = useProject().id;
  const { knowledge } = useTRPC();
  const query = useQuery(knowledge.coverage.queryOptions({ projectId }));
  const policy = useMutation(knowledge.setPolicy.mutationOptions());
  return (
    <QueryBoundary query={query}>
      {({ writesWithoutSources, waiting, topics }) => (
        <Section title="Coverage">
          {waiting > 0 && <Waiting count={waiting} />}
          <Editable to="sources:manage">
            <Field
              inline
              label="Write without sources"
              hint="Where no knowledge covers a topic, drafts are written from their titles alone and marked as unsourced. With this off, they wait."
            >
              <Switch
                checked={writesWithoutSources}
                onCheckedChange={(checked) => policy.mutate({ projectId, writesWithoutSources: checked })}
              />
            </Field>
          </Editable>
          {topics.length > 0 && <Topics topics={topics} />}
        </Section>
      )}
    </QueryBoundary>
  );
}

function Waiting({ count }: { count: number }): ReactNode {
  const projectId = useProject().id;
  const { retry } = useTRPCClient().knowledge;
  const [isAsking, setAsking] = useState(false);
  return (
    <Alert variant="warning" className="flex items-center gap-2 py-1.5">
      <TriangleAlert />
      <span className="mr-auto">
        {counted(count, 'draft waits', 'drafts wait')} for knowledge. Accept some, then retry.
      </span>
      <Allowed to="sources:manage">
        <Button size="sm" variant="outline" onClick={() => setAsking(true)}>
          Retry
        </Button>
      </Allowed>
      {isAsking && (
        <PricedDialog
          title="Retry the waiting drafts"
          description="Those whose topic is covered now are written. The others wait on, at no cost."
          confirmLabel="Retry"
          action={retry}
          input={{ projectId }}
          onClose={() => setAsking(false)}
        />
      )}
    </Alert>
  );
}

function Topics({ topics }: Pick<ProjectCoverage, 'topics'>): ReactNode {
  const covered = topics.filter(({ assets }) => assets > 0).length;
  return (
    <details className="rounded-lg border bg-card">
      <summary className="cursor-pointer px-3 py-2">
        {covered} of {counted(topics.length, 'topic')} covered
      </summary>
      <ul className="divide-y border-t">
        {topics.map(({ id, name, parentName, assets }) => (
          <li key={id} className="flex items-center justify-between gap-3 px-3 py-1.5">
            <span className="wrap-anywhere">
              <span className="text-muted-foreground">{parentName} › </span>
              {name}
            </span>
            <Badge variant={assets > 0 ? 'success' : 'warning'}>
              {assets > 0 ? counted(assets, 'asset') : 'Not covered'}
            </Badge>
          </li>
        ))}
      </ul>
    </details>
  );
}
