'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { textOf, withFields } from '@/components/shared/form-fields';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/checkbox';
import { DialogFooter } from '@/components/ui/dialog';
import { NativeSelect, optionsFrom } from '@/components/ui/native-select';
import { KIND_NAMES } from '@/domain/sources/vocabulary';
import { IdentityFields, identityOf } from './identity-fields';
import { ReadingFields, siteOf } from './reading-fields';
import type { Site, Source } from './source';
import { SourcePreview } from './source-preview';

const INTERVALS: Record<number, string> = {
  0: 'Only when asked',
  15: 'Every 15 minutes',
  60: 'Every hour',
  360: 'Every 6 hours',
  1440: 'Every day',
  10_080: 'Every week',
};
const DEFAULT_INTERVAL = 360;

interface SourceFormProps {
  /** Absent for a new one. */
  source?: Source;
  name: string;
  site: Site;
  candidates: Site[];
  preview?: Outputs['sources']['preview'];
  onSaved: () => void;
}

export function SourceForm({ source, name, candidates, onSaved, ...first }: SourceFormProps): ReactNode {
  const project = useProject();
  const projectId = project.id;
  const { sources } = useTRPC();
  const form = useRef<HTMLFormElement>(null);
  // The API takes any interval, and saving must not change one that is not on offer.
  const interval = source ? (source.intervalMinutes ?? 0) : DEFAULT_INTERVAL;
  const intervals = { [interval]: `Every ${interval} minutes`, ...INTERVALS };
  const [site, setSite] = useState(first.site);
  const preview = useMutation(sources.preview.mutationOptions({ meta: { toast: false, refresh: false } }));
  const save = useMutation(sources.save.mutationOptions({ onSuccess: onSaved, meta: { toast: false } }));

  function choose(kind: string): void {
    const chosen = candidates.find(({ config }) => config.kind === kind)!;
    setSite(chosen);
    preview.mutate({ projectId, site: chosen });
  }

  function submit(fields: FormData): void {
    const isOwn = fields.has('isOwn');
    const intervalMinutes = Number(textOf(fields, 'interval')) || null;
    save.mutate({
      projectId,
      sourceId: source?.id,
      ...identityOf(fields),
      intervalMinutes,
      isOwn,
      site: siteOf(fields, site),
    });
  }

  return (
    <form ref={form} className="grid gap-x-6 gap-y-4 md:grid-cols-2" onSubmit={withFields(submit)}>
      <div className="grid grid-cols-2 content-start gap-3">
        <IdentityFields name={name} credibility={source?.credibility} />
        <Field label="Read as">
          <NativeSelect value={site.config.kind} onChange={({ target }) => choose(target.value)}>
            {candidates.map(({ config: { kind } }) => (
              <option key={kind} value={kind}>
                {KIND_NAMES[kind]}
              </option>
            ))}
          </NativeSelect>
        </Field>
        <Field label="Crawl">
          <NativeSelect name="interval" defaultValue={interval}>
            {optionsFrom(intervals)}
          </NativeSelect>
        </Field>
        <Field
          inline
          className="col-span-2"
          label="This is my own site"
          hint="Its pages become articles. Each is transcreated once it is approved, by a person or by the project’s policy."
        >
          <Checkbox name="isOwn" defaultChecked={source?.isOwn} />
        </Field>
        <ReadingFields key={site.config.kind} site={site} />
      </div>
      <div className="flex min-w-0 flex-col gap-3">
        <div className="flex items-center justify-between">
          <h3 className="font-semibold">What would be extracted</h3>
          <Button
            type="button"
            variant="outline"
            size="sm"
            disabled={preview.isPending}
            onClick={() => preview.mutate({ projectId, site: siteOf(new FormData(form.current!), site) })}
          >
            {preview.isPending ? 'Reading…' : 'Preview'}
          </Button>
        </div>
        <ErrorAlert error={preview.error} />
        <SourcePreview preview={preview.isIdle ? first.preview : preview.data} />
      </div>
      <div className="grid gap-3 md:col-span-2">
        <ErrorAlert error={save.error} />
        <DialogFooter>
          <Button type="submit" disabled={save.isPending}>
            {source ? 'Save' : 'Save and crawl'}
          </Button>
        </DialogFooter>
      </div>
    </form>
  );
}
