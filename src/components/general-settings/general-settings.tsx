'use client';

import type { ReactNode } from 'react';
import { useTRPCClient } from '@/components/api/trpc';
import { Field } from '@/components/shared/field';
import { PageHeader } from '@/components/shared/page-header';
import { SettingsForm } from '@/components/shared/settings-form';
import { useEdits } from '@/components/shared/use-edits';
import { useProject } from '@/components/shell/use-project';
import { Input } from '@/components/ui/input';
import { Switch } from '@/components/ui/switch';
import { Textarea } from '@/components/ui/textarea';
import { EndProject } from './end-project';
import { LeaveDemo } from './leave-demo';

export function GeneralSettings(): ReactNode {
  const project = useProject();
  const { projects } = useTRPCClient();
  const { id: projectId, name, brief, autoApprovesL3, approvesByPolicy } = project;
  const edits = useEdits({
    name: 'general',
    saved: { name, brief, autoApprovesL3, approvesByPolicy },
    send: (changes) => projects.update.mutate({ projectId, ...changes }),
    done: 'The settings are saved.',
  });

  return (
    <div className="grid max-w-2xl gap-6">
      <PageHeader title="General settings" description={`Topic: ${project.topic}`} />
      {project.usesDemoModel && !project.isArchived && <LeaveDemo />}
      <SettingsForm edits={edits} className="max-w-none">
        <Field label="Name" hint="Shown in the console and on the site.">
          <Input required {...edits.text('name')} />
        </Field>
        <Field
          label="Brief"
          hint="Who reads the site, what it is for, and what to leave out. It applies to what is written from now on."
        >
          <Textarea className="min-h-28" {...edits.text('brief')} />
        </Field>
        <Field
          inline
          label="Approve third-level categories automatically"
          hint="Each new one gets its 40 titles at once, without an estimate. Titles still wait for you."
        >
          <Switch {...edits.toggle('autoApprovesL3')} />
        </Field>
        <Field
          inline
          label="Approve drafts that pass QA automatically"
          hint="They are then translated and published without anyone reading them."
        >
          <Switch {...edits.toggle('approvesByPolicy')} />
        </Field>
      </SettingsForm>
      {project.permissions.includes('projects:manage') && <EndProject />}
    </div>
  );
}
