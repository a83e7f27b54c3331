'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { type Inputs, useTRPC } from '@/components/api/trpc';
import { Field } from '@/components/shared/field';
import { withFields } from '@/components/shared/form-fields';
import { PageHeader } from '@/components/shared/page-header';
import { Editable } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { Switch } from '@/components/ui/switch';
import { Textarea } from '@/components/ui/textarea';
import { EndProject } from './end-project';
import { LeaveDemo } from './leave-demo';

type Changes = Omit<Inputs['projects']['update'], 'projectId'>;

export function GeneralSettings(): ReactNode {
  const project = useProject();
  // Only what this person changed is sent, so that a colleague's change to another field stands.
  const [changes, setChanges] = useState<Changes>({});
  const save = useMutation(
    useTRPC().projects.update.mutationOptions({ onSuccess: () => toast('The settings are saved.') }),
  );
  const shown = { ...project, ...changes };
  const change = (more: Changes): void => setChanges({ ...changes, ...more });

  return (
    <div className="grid max-w-2xl gap-6">
      <PageHeader title="General settings" description={`Topic: ${project.topic}`} />
      {project.usesDemoModel && !project.isArchived && <LeaveDemo />}
      <Editable to="settings:edit">
        <form className="grid gap-5" onSubmit={withFields(() => save.mutate({ projectId: project.id, ...changes }))}>
          <Field label="Name" hint="Shown in the console and on the site.">
            <Input required value={shown.name} onChange={({ target }) => change({ name: target.value })} />
          </Field>
          <Field
            label="Brief"
            hint="Who reads the site, what it is for, and what to leave out. It applies to what is written from now on."
          >
            <Textarea
              className="min-h-28"
              value={shown.brief}
              onChange={({ target }) => change({ brief: target.value })}
            />
          </Field>
          <Field
            inline
            label="Approve third-level categories automatically"
            hint="Each new one gets its 40 titles at once, without an estimate. Titles still wait for you."
          >
            <Switch checked={shown.autoApprovesL3} onCheckedChange={(autoApprovesL3) => change({ autoApprovesL3 })} />
          </Field>
          <Field
            inline
            label="Approve drafts that pass QA automatically"
            hint="They are then translated and published without anyone reading them."
          >
            <Switch
              checked={shown.approvesByPolicy}
              onCheckedChange={(approvesByPolicy) => change({ approvesByPolicy })}
            />
          </Field>
          <Button className="justify-self-start" disabled={save.isPending}>
            Save
          </Button>
        </form>
      </Editable>
      {project.permissions.includes('projects:manage') && <EndProject />}
    </div>
  );
}
