'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTRPCClient } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { ErrorAlert } from '@/components/shared/error-alert';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { readUpload } from '@/components/shared/transfer';
import { useProject } from '@/components/shell/use-project';
import { Input } from '@/components/ui/input';
import { Textarea } from '@/components/ui/textarea';
import { MAX_ASSET_BYTES } from '@/domain/knowledge/grounding';
import { TopicChoice } from './topic-choice';

export function AssetDialog({ kind, onClose }: { kind: 'note' | 'upload'; onClose: () => void }): ReactNode {
  const projectId = useProject().id;
  const { knowledge } = useTRPCClient();
  const [categoryId, setCategoryId] = useState<number | null>(null);
  const add = useMutation({
    meta: { toast: false },
    async mutationFn(fields: FormData) {
      const place = { projectId, categoryId, url: textOf(fields, 'url').trim() || undefined };
      const file = fields.get('file');
      if (!(file instanceof File)) {
        return knowledge.addNote.mutate({ ...place, title: textOf(fields, 'title'), text: textOf(fields, 'text') });
      }
      if (file.size > MAX_ASSET_BYTES)
        throw new Error(`${file.name} is larger than 1 MB; split it into several files.`);
      return knowledge.upload.mutate({ ...place, ...(await readUpload(file)) });
    },
    onSuccess: onClose,
  });
  return (
    <ConfirmDialog
      title={kind === 'note' ? 'Add a note' : 'Upload a file'}
      description="Drafts on the topic that you choose may draw on it from now on."
      confirmLabel="Accept"
      pending={add.isPending}
      onOpenChange={onClose}
      onConfirm={add.mutate}
    >
      {kind === 'note' ? (
        <>
          <Field label="Title">
            <Input name="title" required dir="auto" maxLength={200} />
          </Field>
          <Field label="Text">
            <Textarea name="text" required dir="auto" className="max-h-72 min-h-32" />
          </Field>
        </>
      ) : (
        <Field label="File" hint="Text or Markdown, up to 1 MB.">
          <Input name="file" type="file" required accept=".txt,.md,.markdown" className="py-1" />
        </Field>
      )}
      <Field label="Address (optional)" hint="The site lists a cited source only if it has an address.">
        <Input name="url" type="url" placeholder="https://" />
      </Field>
      <TopicChoice value={categoryId} onChange={setCategoryId} />
      <ErrorAlert error={add.error} />
    </ConfirmDialog>
  );
}
