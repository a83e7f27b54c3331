'use client';

import { useMutation } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useTRPCClient } from '@/components/api/trpc';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { checkImageSize } from '@/domain/site/image-size-limit';

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve((reader.result as string).split(',')[1] ?? ''));
    reader.addEventListener('error', () => reject(new Error(`${file.name} cannot be read; choose it again.`)));
    reader.readAsDataURL(file);
  });
}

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
      return client.images.upload.mutate({ projectId, fileName: file.name, base64: await base64Of(file) });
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
