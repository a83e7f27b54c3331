'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTRPC, useTRPCClient } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { LanguageLabel } from '@/components/shared/language-label';
import { Panel } from '@/components/shared/panel';
import { Section } from '@/components/shared/section';
import { SettingsForm } from '@/components/shared/settings-form';
import { useEdits } from '@/components/shared/use-edits';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import type { ListedImage } from '@/server/publishing/images/list-images';
import { Covers } from './covers';
import { Thumbnail } from './thumbnail';

export function ImageDialog({ image, onClose }: { image: ListedImage; onClose: () => void }): ReactNode {
  const { images } = useTRPC();
  const { id: projectId, languages } = useProject();
  const { name, width, height, credit, alts } = image;
  const client = useTRPCClient();
  const edits = useEdits({
    name: `alts.${name}`,
    saved: Object.fromEntries(languages.map(({ code }) => [code, alts[code] ?? ''])),
    send: (changes) => client.images.describe.mutate({ projectId, name, alts: changes as typeof alts }),
    done: 'The alt text is saved.',
  });
  const [isDeleting, setDeleting] = useState(false);
  const remove = useMutation(images.remove.mutationOptions({ meta: { toast: false }, onSuccess: onClose }));
  const deletion = (
    <Button type="button" variant="ghost" onClick={() => setDeleting(true)}>
      Delete the image
    </Button>
  );
  return (
    <Panel
      title={name}
      description={
        <>
          {width > 0 && `${width} × ${height}. `}
          {credit ? `By ${credit.author} on ${credit.service}.` : `In a text, write ![alt text](ASSET_${name}).`}
        </>
      }
      onClose={onClose}
    >
      <div className="grid items-start gap-6 md:grid-cols-2">
        <div className="grid gap-4">
          <Thumbnail name={name} hotlink={image.hotlink} className="object-contain" />
          <Covers image={image} />
        </div>
        <Section title="Alt text" description="A language without one uses the page’s title.">
          <SettingsForm
            edits={edits}
            permission="content:edit"
            saveLabel="Save alt text"
            actions={deletion}
            className="gap-3"
          >
            <div className="-m-1 grid max-h-96 gap-3 overflow-y-auto p-1">
              {languages.map(({ code, direction }) => (
                <Field key={code} label={<LanguageLabel code={code} />}>
                  <Input lang={code} dir={direction} maxLength={500} {...edits.text(code)} />
                </Field>
              ))}
            </div>
          </SettingsForm>
        </Section>
      </div>
      {isDeleting && (
        <ConfirmDialog
          destructive
          title={`Delete ${name}?`}
          description="Its alt text in every language goes with it."
          confirmLabel="Delete"
          pending={remove.isPending}
          onOpenChange={setDeleting}
          onConfirm={() => remove.mutate({ projectId, name })}
        >
          <ErrorAlert error={remove.error} />
        </ConfirmDialog>
      )}
    </Panel>
  );
}
