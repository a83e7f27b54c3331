'use client';

import type { ReactNode } from 'react';
import { useTRPCClient } from '@/components/api/trpc';
import { Thumbnail } from '@/components/images/thumbnail';
import { UploadButton } from '@/components/images/upload-button';
import { Field } from '@/components/shared/field';
import { SettingsForm } from '@/components/shared/settings-form';
import { useEdits } from '@/components/shared/use-edits';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { Switch } from '@/components/ui/switch';
import { Textarea } from '@/components/ui/textarea';
import type { Theme } from '@/domain/site/theme/settings';

export function AppearanceForm({ theme }: { theme: Theme }): ReactNode {
  const project = useProject();
  const { site } = useTRPCClient();
  const edits = useEdits({
    name: 'appearance',
    saved: theme,
    send: (changes) => site.saveTheme.mutate({ projectId: project.id, theme: changes }),
  });
  const { logo } = edits.shown;
  return (
    <SettingsForm edits={edits}>
      <Field label="Name" hint="Leave it empty to use the project’s name.">
        <Input placeholder={project.name} {...edits.text('name')} />
      </Field>
      <div className="flex items-center gap-2">
        {logo && <Thumbnail name={logo} className="w-16 object-contain" />}
        <UploadButton label="Upload a logo" onUploaded={(name) => edits.change({ logo: name })} />
        {logo && (
          <Button type="button" variant="ghost" onClick={() => edits.change({ logo: null })}>
            Remove the logo
          </Button>
        )}
      </div>
      <div className="flex gap-6">
        <Field label="Colour">
          <Input type="color" className="w-20 p-1" {...edits.text('accent')} />
        </Field>
        <Field label="Colour in dark mode">
          <Input type="color" className="w-20 p-1" {...edits.text('darkAccent')} />
        </Field>
      </div>
      <Field
        inline
        label="Label machine-written pages"
        hint="Visibly and in metadata, with whether a person reviewed that language. The law may require it where you publish."
      >
        <Switch {...edits.toggle('labelsMachineText')} />
      </Field>
      <Field
        label="Extra CSS"
        hint="It wins over the theme’s. The variables are --paper, --surface, --ink, --soft, --rule, --accent, --serif and --sans."
      >
        <Textarea className="min-h-24 font-mono text-xs" spellCheck={false} {...edits.text('css')} />
      </Field>
      <Field label="Head tags" hint="meta, link, script and style tags for every page, such as a visitor counter.">
        <Textarea className="min-h-24 font-mono text-xs" spellCheck={false} {...edits.text('head')} />
      </Field>
    </SettingsForm>
  );
}
