'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { EmptyState } from '@/components/shared/empty-state';
import { PlainTable } from '@/components/shared/plain-table';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { Editable } from '@/components/shell/allowed';
import { NativeSelect } from '@/components/ui/native-select';
import { TableCell, TableRow } from '@/components/ui/table';
import { ARTICLE_TEMPLATES, TEMPLATE_KEYS, type TemplateKey } from '@/domain/writing/article-templates';

type Category = Outputs['writing']['categoryTemplates'][number];

function nameOf(key: TemplateKey): string {
  return `${key}: ${ARTICLE_TEMPLATES[key].name}`;
}

export function CategoryTemplates({ projectId }: { projectId: number }): ReactNode {
  const categories = useQuery(useTRPC().writing.categoryTemplates.queryOptions({ projectId }));
  return (
    <Section
      title="Article templates"
      description="The drafts of a level 3 category share one outline. Voice, angle and length vary from article to article."
    >
      <dl className="grid gap-x-6 gap-y-3 sm:grid-cols-2 xl:grid-cols-4">
        {TEMPLATE_KEYS.map((key) => (
          <div key={key}>
            <dt className="font-medium">{nameOf(key)}</dt>
            <dd className="text-xs text-muted-foreground">{ARTICLE_TEMPLATES[key].outline}</dd>
          </div>
        ))}
      </dl>
      <QueryBoundary query={categories}>
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState
              title="No level 3 category yet"
              description="Once the plan reaches its third level, you can choose a template for each category here."
            />
          ) : (
            <PlainTable label="Templates by category" columns={['Category', 'Within', 'Template']}>
              {rows.map((category) => (
                <CategoryRow key={category.id} projectId={projectId} category={category} />
              ))}
            </PlainTable>
          )
        }
      </QueryBoundary>
    </Section>
  );
}

function CategoryRow({ projectId, category }: { projectId: number; category: Category }): ReactNode {
  const choose = useMutation(
    useTRPC().writing.chooseTemplate.mutationOptions({
      meta: { refresh: 'wait' },
      onSuccess: () => toast.success('The template is saved.', { id: 'template' }),
    }),
  );
  const shown = choose.isPending ? choose.variables.template : category.chosen;
  return (
    <TableRow>
      <TableCell>{category.name}</TableCell>
      <TableCell className="text-muted-foreground">{category.parentName}</TableCell>
      <TableCell>
        <Editable to="settings:edit">
          <NativeSelect
            aria-label={`Template for ${category.name}`}
            value={shown ?? ''}
            onChange={({ target }) =>
              choose.mutate({
                projectId,
                categoryId: category.id,
                template: TEMPLATE_KEYS.find((key) => key === target.value) ?? null,
              })
            }
          >
            <option value="">Automatic ({nameOf(category.automatic)})</option>
            {TEMPLATE_KEYS.map((key) => (
              <option key={key} value={key}>
                {nameOf(key)}
              </option>
            ))}
          </NativeSelect>
        </Editable>
      </TableCell>
    </TableRow>
  );
}
