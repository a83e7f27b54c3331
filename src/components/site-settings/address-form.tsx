'use client';

import type { ReactNode } from 'react';
import { useTRPCClient } from '@/components/api/trpc';
import { Field } from '@/components/shared/field';
import { SettingsForm } from '@/components/shared/settings-form';
import { useEdits } from '@/components/shared/use-edits';
import { useProject } from '@/components/shell/use-project';
import { Input } from '@/components/ui/input';
import { Switch } from '@/components/ui/switch';
import type { SiteSettings } from '@/server/publishing/settings/load-site-settings';

export function AddressForm({ settings }: { settings: SiteSettings }): ReactNode {
  const projectId = useProject().id;
  const { site } = useTRPCClient();
  const edits = useEdits({
    name: 'address',
    saved: {
      baseUrl: settings.baseUrl ?? '',
      dailyCap: String(settings.dailyCap ?? ''),
      timeZone: settings.timeZone,
      pingsIndexNow: settings.indexNowKey !== null,
    },
    send: ({ dailyCap, ...changes }) =>
      site.save.mutate({
        projectId,
        ...changes,
        ...(dailyCap !== undefined && { dailyCap: dailyCap ? Number(dailyCap) : null }),
      }),
  });
  return (
    <SettingsForm edits={edits}>
      <Field
        label="Address"
        hint="It may end in a path. Without one the site is addressed to the preview, and cannot be delivered."
      >
        <Input inputMode="url" placeholder="https://example.com/" {...edits.text('baseUrl')} />
      </Field>
      <Field
        label="Daily cap"
        hint="New pages a day, counting each language. Corrections are exempt. Leave it empty for no cap."
      >
        <Input type="number" min={1} className="w-40" {...edits.text('dailyCap')} />
      </Field>
      <Field label="Time zone" hint="For the cap’s day, the waves and the dates on pages; such as Europe/Paris.">
        <Input required className="w-64" {...edits.text('timeZone')} />
      </Field>
      <Field
        inline
        label="Ping IndexNow"
        hint="Sends changed addresses to Bing and other search engines ten minutes after a release. It needs the site’s own address."
      >
        <Switch {...edits.toggle('pingsIndexNow')} />
      </Field>
    </SettingsForm>
  );
}
