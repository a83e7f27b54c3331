'use client';

import { useMutation } from '@tanstack/react-query';
import { Download, Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useTRPCClient } from '@/components/api/trpc';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { counted } from '@/domain/format';
import { MAX_GLOSSARY_BYTES } from '@/domain/glossary/term';
import type { Change } from './change-notice';

function asBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve((reader.result as string).split(',').at(-1)!));
    reader.addEventListener('error', () => reject(new Error(`${file.name} cannot be read; choose it again.`)));
    reader.readAsDataURL(file);
  });
}

export function CsvButtons({ onImported }: { onImported: (change: Change | undefined) => void }): ReactNode {
  const { id: projectId, slug } = useProject();
  const { glossary } = useTRPCClient();
  const picker = useRef<HTMLInputElement>(null);

  const upload = useMutation({
    async mutationFn(file: File) {
      onImported(undefined);
      if (file.size > MAX_GLOSSARY_BYTES)
        throw new Error(`${file.name} is larger than 5 MB; split it into several files.`);
      return glossary.import.mutate({ projectId, fileName: file.name, base64: await asBase64(file) });
    },
    onSuccess({ added, changed, unchanged, ignoredColumns, rewordings }) {
      const ignored =
        ignoredColumns.length > 0
          ? ` These columns name no language of this project, and were not read: ${ignoredColumns.join(', ')}.`
          : '';
      onImported({
        summary: `${counted(added, 'term')} added, ${changed} changed, ${unchanged} unchanged.${ignored}`,
        rewordings,
      });
    },
  });
  const download = useMutation({
    meta: { refresh: false },
    mutationFn: () => glossary.export.query({ projectId }),
    onSuccess(csv) {
      const href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
      Object.assign(document.createElement('a'), { href, download: `${slug}-glossary.csv` }).click();
      URL.revokeObjectURL(href);
    },
  });

  return (
    <>
      <input
        ref={picker}
        hidden
        type="file"
        accept=".csv,.tsv,.txt"
        aria-label="Glossary file"
        onChange={({ target }) => {
          if (target.files?.[0]) upload.mutate(target.files[0]);
          // So that a mended file can be chosen again.
          target.value = '';
        }}
      />
      <Button variant="outline" disabled={upload.isPending} onClick={() => picker.current?.click()}>
        <Upload />
        Import CSV
      </Button>
      <Button variant="outline" disabled={download.isPending} onClick={() => download.mutate()}>
        <Download />
        Export CSV
      </Button>
    </>
  );
}
