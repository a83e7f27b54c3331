'use client';

import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPCClient } from '@/components/api/trpc';
import { FileButton } from '@/components/shared/file-button';
import { readUpload, saveFile } from '@/components/shared/transfer';
import { Allowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { counted } from '@/domain/format';
import { MAX_GLOSSARY_BYTES } from '@/domain/glossary/term';
import type { Change } from './change-notice';

export function CsvButtons({ onImported }: { onImported: (change: Change | undefined) => void }): ReactNode {
  const { id: projectId, slug } = useProject();
  const { glossary } = useTRPCClient();

  const upload = useMutation({
    async mutationFn(file: File) {
      onImported(undefined);
      if (file.size > MAX_GLOSSARY_BYTES)
        throw new Error(`${file.name} is larger than 5 MB; split it into several files.`);
      return glossary.import.mutate({ projectId, ...(await readUpload(file)) });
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
    onSuccess: (csv) => saveFile(`${slug}-glossary.csv`, csv),
  });

  return (
    <>
      <Allowed to="content:edit">
        <FileButton label="Glossary file" accept=".csv,.tsv,.txt" disabled={upload.isPending} onChoose={upload.mutate}>
          Import CSV
        </FileButton>
      </Allowed>
      <Button variant="outline" disabled={download.isPending} onClick={() => download.mutate()}>
        <Download />
        Export CSV
      </Button>
    </>
  );
}
