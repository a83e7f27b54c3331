'use client';

import { useQuery } from '@tanstack/react-query';
import { Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { PageHeader } from '@/components/shared/page-header';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Allowed } from '@/components/shell/allowed';
import { ScreenLink } from '@/components/shell/screen-link';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { ModelsForm } from './models-form';

export function ModelsScreen(): ReactNode {
  const project = useProject();
  const models = useQuery(useTRPC().models.get.queryOptions({ projectId: project.id }));

  return (
    <>
      <PageHeader title="Models" description="Which model does which work. Name each as provider:model.">
        <Allowed to="connections:manage">
          <Button asChild variant="outline">
            <ScreenLink to="/providers">Providers and prices</ScreenLink>
          </Button>
        </Allowed>
      </PageHeader>
      <QueryBoundary query={models}>
        {({ defaultModel, ...saved }) =>
          defaultModel ? (
            <ModelsForm key={project.id} defaultModel={defaultModel} {...saved} />
          ) : (
            <EmptyState
              icon={Plug}
              title="No provider is connected"
              description="The first one that an administrator adds serves every project."
            >
              <Allowed to="connections:manage">
                <Button asChild>
                  <ScreenLink to="/providers">Connect a provider</ScreenLink>
                </Button>
              </Allowed>
            </EmptyState>
          )
        }
      </QueryBoundary>
    </>
  );
}
