'use client';

import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { useTRPCClient } from '@/components/api/trpc';
import { Choice } from '@/components/shared/choice';
import { ErrorAlert } from '@/components/shared/error-alert';
import { FileButton } from '@/components/shared/file-button';
import { Section } from '@/components/shared/section';
import { readUpload, saveFile } from '@/components/shared/transfer';
import { Allowed } from '@/components/shell/allowed';
import { useMarkets, useProject } from '@/components/shell/use-project';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { describeXliffExport, describeXliffImport, nameOfPart } from '@/domain/files/summaries';
import { XLIFF_VERSIONS, type XliffVersion } from '@/domain/files/xliff/versions';
import { languageName } from '@/domain/languages';

export function XliffSection(): ReactNode {
  const { id: projectId, slug } = useProject();
  const { files } = useTRPCClient();
  const targets = useMarkets().map(({ code }) => code);
  const [language, setLanguage] = useState(targets[0]);
  const [version, setVersion] = useState<XliffVersion>('1.2');
  const [onlyUnapproved, setOnlyUnapproved] = useState(false);

  const download = useMutation({
    meta: { refresh: false },
    mutationFn: (code: string) => files.exportXliff.query({ projectId, language: code, version, onlyUnapproved }),
    onSuccess(result, code) {
      for (const [at, part] of result.parts.entries()) saveFile(nameOfPart(`${slug}-${code}.xlf`, at), part);
      toast.success(describeXliffExport(result));
    },
  });
  const upload = useMutation({
    meta: { toast: false },
    mutationFn: async (file: File) => files.importXliff.mutate({ projectId, ...(await readUpload(file)) }),
  });
  if (!language) return null;

  return (
    <Section
      title="XLIFF for translators"
      description="Untranslated blocks go out empty. What comes back is merged with the edits made meanwhile. A block that both sides changed goes to review as a conflict."
      actions={
        <Allowed to="content:edit">
          <FileButton
            label="XLIFF file"
            accept=".xlf,.xliff,.sdlxliff,.mqxliff,.xml"
            disabled={upload.isPending}
            onChoose={upload.mutate}
          >
            Import XLIFF
          </FileButton>
        </Allowed>
      }
    >
      <div className="flex flex-wrap gap-2">
        <Choice
          label="Language"
          value={language}
          options={targets}
          nameOf={languageName}
          onChange={(code) => setLanguage(code!)}
        />
        <Choice
          label="Pages"
          all="All pages"
          value={onlyUnapproved ? 'Not approved' : null}
          options={['Not approved']}
          nameOf={String}
          onChange={(choice) => setOnlyUnapproved(choice !== null)}
        />
        <Choice
          label="Version"
          value={version}
          options={XLIFF_VERSIONS}
          nameOf={(one) => `XLIFF ${one}`}
          onChange={(one) => setVersion(one!)}
        />
        <Button variant="outline" disabled={download.isPending} onClick={() => download.mutate(language)}>
          <Download />
          Export XLIFF
        </Button>
      </div>
      <ErrorAlert error={upload.error} />
      {upload.data && (
        <Alert variant={upload.data.conflicts > 0 ? 'warning' : 'success'}>{describeXliffImport(upload.data)}</Alert>
      )}
    </Section>
  );
}
