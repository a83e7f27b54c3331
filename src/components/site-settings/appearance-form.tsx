'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { Thumbnail } from '@/components/images/thumbnail';
import { UploadButton } from '@/components/images/upload-button';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { Switch } from '@/components/ui/switch';
import { Textarea } from '@/components/ui/textarea';
import type { Theme } from '@/domain/site/theme/settings';
import { SAVED, SettingsForm } from './settings-form';

const TEXTS = ['name', 'accent', 'darkAccent', 'css', 'head'] as const;

export function AppearanceForm({ theme }: { theme: Theme }): ReactNode {
  const project = useProject();
  const [logo, setLogo] = useState(theme.logo);
  const save = useMutation(useTRPC().site.saveTheme.mutationOptions(SAVED));
  const onSave = (fields: FormData): void => {
    const texts = Object.fromEntries(TEXTS.map((name) => [name, textOf(fields, name)]));
    save.mutate({
      projectId: project.id,
      theme: { ...texts, logo, labelsMachineText: fields.has('labelsMachineText') },
    });
  };
  return (
    <SettingsForm pending={save.isPending} onSave={onSave}>
      <Field label="Name" hint="Leave it empty to use the project’s name.">
        <Input name="name" placeholder={project.name} defaultValue={theme.name} />
      </Field>
      <div className="flex items-center gap-2">
        {logo && <Thumbnail name={logo} className="w-16 object-contain" />}
        <UploadButton label="Upload a logo" onUploaded={setLogo} />
        {logo && (
          <Button type="button" variant="ghost" onClick={() => setLogo(null)}>
            Remove the logo
          </Button>
        )}
      </div>
      <div className="flex gap-6">
        <Field label="Colour">
          <Input name="accent" type="color" className="w-20 p-1" defaultValue={theme.accent} />
        </Field>
        <Field label="Colour in dark mode">
          <Input name="darkAccent" type="color" className="w-20 p-1" defaultValue={theme.darkAccent} />
        </Field>
      </div>
      <Field
        inline
        label="Label machine-written pages"
        hint="Visibly and in metadata, with whether a person reviewed that language. The law may require it where you publish."
      >
        <Switch name="labelsMachineText" defaultChecked={theme.labelsMachineText} />
      </Field>
      <Field
        label="Extra CSS"
        hint="It wins over the theme’s. The variables are --paper, --surface, --ink, --soft, --rule, --accent, --serif and --sans."
      >
        <Textarea name="css" className="min-h-24 font-mono text-xs" spellCheck={false} defaultValue={theme.css} />
      </Field>
      <Field label="Head tags" hint="meta, link, script and style tags for every page, such as a visitor counter.">
        <Textarea name="head" className="min-h-24 font-mono text-xs" spellCheck={false} defaultValue={theme.head} />
      </Field>
    </SettingsForm>
  );
}
