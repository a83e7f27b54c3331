'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { useProject } from '@/components/shell/use-project';
import { Input } from '@/components/ui/input';
import { Switch } from '@/components/ui/switch';
import type { SiteSettings } from '@/server/publishing/settings/load-site-settings';
import { SAVED, SettingsForm } from './settings-form';

export function AddressForm({ settings }: { settings: SiteSettings }): ReactNode {
  const projectId = useProject().id;
  const save = useMutation(useTRPC().site.save.mutationOptions(SAVED));
  const onSave = (fields: FormData): void =>
    save.mutate({
      projectId,
      baseUrl: textOf(fields, 'baseUrl'),
      timeZone: textOf(fields, 'timeZone'),
      dailyCap: textOf(fields, 'dailyCap') ? Number(textOf(fields, 'dailyCap')) : null,
      pingsIndexNow: fields.has('pingsIndexNow'),
    });
  return (
    <SettingsForm pending={save.isPending} onSave={onSave}>
      <Field
        label="Address"
        hint="It may end in a path. Without one the site is addressed to the preview, and cannot be delivered."
      >
        <Input
          name="baseUrl"
          inputMode="url"
          placeholder="https://example.com/"
          defaultValue={settings.baseUrl ?? ''}
        />
      </Field>
      <Field
        label="Daily cap"
        hint="New pages a day, counting each language. Corrections are exempt. Leave it empty for no cap."
      >
        <Input name="dailyCap" type="number" min={1} className="w-40" defaultValue={settings.dailyCap ?? ''} />
      </Field>
      <Field label="Time zone" hint="For the cap’s day, the waves and the dates on pages; such as Europe/Paris.">
        <Input name="timeZone" required className="w-64" defaultValue={settings.timeZone} />
      </Field>
      <Field
        inline
        label="Ping IndexNow"
        hint="Sends changed addresses to Bing and other search engines ten minutes after a release. It needs the site’s own address."
      >
        <Switch name="pingsIndexNow" defaultChecked={settings.indexNowKey !== null} />
      </Field>
    </SettingsForm>
  );
}
