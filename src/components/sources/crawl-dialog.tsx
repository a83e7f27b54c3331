'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { useProject } from '@/components/shell/use-project';
import { Input } from '@/components/ui/input';
import { NativeSelect } from '@/components/ui/native-select';
import type { SourceDialogProps } from './source';

export function CrawlDialog({ source, onClose }: SourceDialogProps): ReactNode {
  const projectId = useProject().id;
  const crawl = useMutation(useTRPC().sources.crawl.mutationOptions({ onSuccess: onClose }));

  function start(fields: FormData): void {
    const text = (name: string): string | undefined => textOf(fields, name).trim() || undefined;
    const range = {
      firstPage: Number(text('firstPage')) || undefined,
      lastPage: Number(text('lastPage')) || undefined,
      since: text('since'),
      until: text('until'),
      category: text('category'),
      direction: text('direction') as 'newer' | 'older',
    };
    crawl.mutate({ projectId, sourceId: source.id, range });
  }

  return (
    <ConfirmDialog
      title={`Crawl a part of ${source.name}`}
      description="An empty field sets no limit."
      confirmLabel="Crawl"
      pending={crawl.isPending}
      onOpenChange={onClose}
      onConfirm={start}
    >
      <div className="grid grid-cols-2 gap-3">
        <Field label="Published from">
          <Input name="since" type="date" />
        </Field>
        <Field label="Published until">
          <Input name="until" type="date" />
        </Field>
        <Field label="First listing page">
          <Input name="firstPage" type="number" min={1} />
        </Field>
        <Field label="Last listing page">
          <Input name="lastPage" type="number" min={1} />
        </Field>
        <Field label="The site’s category">
          <Input name="category" />
        </Field>
        <Field label="Direction">
          <NativeSelect name="direction">
            <option value="newer">What is new</option>
            <option value="older">Older than what is stored</option>
          </NativeSelect>
        </Field>
      </div>
    </ConfirmDialog>
  );
}
