'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { Section } from '@/components/shared/section';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { Input } from '@/components/ui/input';

export function EndProject(): ReactNode {
  const { id: projectId, name, slug, isArchived } = useProject();
  const { projects } = useTRPC();
  const [isDeleting, setDeleting] = useState(false);
  const archive = useMutation(projects.archive.mutationOptions());
  const restore = useMutation(projects.restore.mutationOptions());
  const remove = useMutation(
    projects.delete.mutationOptions({ meta: { toast: false, refresh: false }, onSuccess: () => location.assign('/') }),
  );
  return (
    <Section
      title="Archive or delete"
      description="Archiving stops all work and changes until you restore the project. Its site stays as it is."
      className="border-t pt-6"
    >
      <div className="flex flex-wrap gap-2">
        <Button variant="outline" onClick={() => (isArchived ? restore : archive).mutate({ projectId })}>
          {isArchived ? 'Restore the project' : 'Archive the project'}
        </Button>
        <Button variant="outline" className="text-destructive" onClick={() => setDeleting(true)}>
          Delete the project
        </Button>
      </div>
      <ConfirmDialog
        open={isDeleting}
        onOpenChange={setDeleting}
        destructive
        title={`Delete ${name}?`}
        description="Its articles, history, spending records, site and CDN files are removed for good. What it wrote to Git or WordPress stays there."
        confirmLabel="Delete for good"
        pending={remove.isPending || remove.isSuccess}
        onConfirm={(fields) =>
          remove.mutate({ projectId, confirmation: textOf(fields, 'confirmation'), keepsCdnFiles: fields.has('keep') })
        }
      >
        <Field label={`Type ${slug} to confirm`}>
          <Input name="confirmation" autoComplete="off" required />
        </Field>
        <ErrorAlert error={remove.error} />
        {remove.error?.data?.code === 'CONFLICT' && (
          <Field inline label="Leave the CDN files where they are">
            <Checkbox name="keep" />
          </Field>
        )}
      </ConfirmDialog>
    </Section>
  );
}
