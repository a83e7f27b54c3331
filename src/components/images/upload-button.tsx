'use client';

import { useMutation } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useTRPCClient } from '@/components/api/trpc';
import { readUpload } from '@/components/shared/transfer';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { checkImageSize } from '@/domain/site/image-size-limit';

export function UploadButton({
  label,
  multiple,
  onUploaded,
}: {
  label: string;
  multiple?: boolean;
  onUploaded?: (name: string) => void;
}): ReactNode {
  const client = useTRPCClient();
  const projectId = useProject().id;
  const input = useRef<HTMLInputElement>(null);
  const upload = useMutation({
    async mutationFn(file: File) {
      checkImageSize(file.size, file.name);
      return client.images.upload.mutate({ projectId, ...(await readUpload(file)) });
    },
    onSuccess: (name) => onUploaded?.(name),
    scope: { id: 'upload' },
  });
  return (
    <>
      <Button type="button" variant="outline" disabled={upload.isPending} onClick={() => input.current?.click()}>
        <Upload /> {upload.isPending ? 'Uploading…' : label}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/*"
        multiple={multiple}
        onChange={({ target }) => {
          for (const file of target.files ?? []) upload.mutate(file);
          target.value = '';
        }}
      />
    </>
  );
}
