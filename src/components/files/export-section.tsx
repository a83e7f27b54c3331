'use client';

import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPCClient } from '@/components/api/trpc';
import { Section } from '@/components/shared/section';
import { saveFile } from '@/components/shared/transfer';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';

const EXPORTS = [
  ['markdown', 'Markdown for Hugo'],
  ['articles', 'Articles as CSV'],
  ['keywords', 'Keywords as CSV'],
] as const;

export function ExportSection(): ReactNode {
  const { id: projectId, slug } = useProject();
  const { files } = useTRPCClient();
  const download = useMutation({
    meta: { refresh: false },
    async mutationFn(kind: (typeof EXPORTS)[number][0]) {
      if (kind !== 'markdown')
        return saveFile(`${slug}-${kind}.csv`, await files.exportCsv.query({ projectId, table: kind }));
      const zip = atob(await files.exportMarkdown.query({ projectId }));
      saveFile(
        `${slug}-markdown.zip`,
        Uint8Array.from(zip, (byte) => byte.charCodeAt(0)),
      );
    },
  });
  return (
    <Section title="Exports" description="The approved texts as a Hugo site, and tables for a spreadsheet.">
      <div className="flex flex-wrap gap-2">
        {EXPORTS.map(([kind, label]) => (
          <Button key={kind} variant="outline" disabled={download.isPending} onClick={() => download.mutate(kind)}>
            <Download />
            {label}
          </Button>
        ))}
      </div>
    </Section>
  );
}
