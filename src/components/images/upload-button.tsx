'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPCClient } from '@/components/api/trpc';
import { FileButton } from '@/components/shared/file-button';
import { readUpload } from '@/components/shared/transfer';
import { useProject } from '@/components/shell/use-project';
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

  const upload = useMutation({
    async mutationFn(file: File) {
      checkImageSize(file.size, file.name);
      return client.images.upload.mutate({ projectId, ...(await readUpload(file)) });
    },
    onSuccess: (name) => onUploaded?.(name),
    scope: { id: 'upload' },
  });
  return (
    <FileButton
      label="Image file"
      accept="image/*"
      multiple={multiple}
      disabled={upload.isPending}
      onChoose={upload.mutate}
    >
      {upload.isPending ? 'Uploading…' : label}
    </FileButton>
  );
}
