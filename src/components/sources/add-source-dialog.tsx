'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ErrorAlert } from '@/components/shared/error-alert';
import { textOf, withFields } from '@/components/shared/form-fields';
import { Panel } from '@/components/shared/panel';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { SourceForm } from './source-form';

export function AddSourceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const projectId = useProject().id;
  const inspect = useMutation(useTRPC().sources.inspect.mutationOptions({ meta: { toast: false, refresh: false } }));
  const { data } = inspect;
  return (
    <Panel
      title="Add a source"
      description="Forge works out how to read the address, and shows what it would extract."
      onClose={onClose}
    >
      <form
        className="flex gap-2"
        onSubmit={withFields((fields) => inspect.mutate({ projectId, url: textOf(fields, 'url') }))}
      >
        <Input name="url" aria-label="Address" required inputMode="url" placeholder="https://example.com/news" />
        <Button type="submit" variant={data ? 'outline' : 'default'} disabled={inspect.isPending}>
          {inspect.isPending ? 'Reading…' : 'Look at it'}
        </Button>
      </form>
      <ErrorAlert error={inspect.error} />
      {data && <SourceForm {...data} site={data.preview.site} onSaved={onClose} />}
    </Panel>
  );
}
