'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { useTRPC, useTRPCClient } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { EmptyState } from '@/components/shared/empty-state';
import { ErrorAlert } from '@/components/shared/error-alert';
import { FileButton } from '@/components/shared/file-button';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { Section } from '@/components/shared/section';
import { readUpload } from '@/components/shared/transfer';
import { Allowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Alert } from '@/components/ui/alert';
import { Button } from '@/components/ui/button';
import { describeKeywordImport } from '@/domain/files/summaries';
import { KeywordTable } from './keyword-table';

export function KeywordSection(): ReactNode {
  const projectId = useProject().id;
  const trpc = useTRPC();
  const { files } = useTRPCClient();
  const [isClearing, setClearing] = useState(false);
  const query = useQuery(trpc.files.keywords.queryOptions({ projectId }, { meta: { live: false } }));
  const preview = useMutation({
    meta: { refresh: false, toast: false },
    async mutationFn(file: File) {
      const upload = { projectId, ...(await readUpload(file)) };
      return { upload, list: await files.previewKeywords.mutate(upload) };
    },
  });
  const store = useMutation(
    trpc.files.importKeywords.mutationOptions({
      onSuccess(result) {
        preview.reset();
        toast.success(describeKeywordImport(result));
      },
    }),
  );
  const clear = useMutation(trpc.files.clearKeywords.mutationOptions({ onSuccess: () => setClearing(false) }));
  const shown = preview.data;

  return (
    <Section
      title="Keywords"
      description="Title batches are asked to answer the keywords that no article covers, and the most searched articles go into the first waves."
      actions={
        <Allowed to="content:edit">
          {!!query.data?.count && (
            <Button variant="ghost" onClick={() => setClearing(true)}>
              Remove all
            </Button>
          )}
          <FileButton
            label="Keyword file"
            accept=".csv,.tsv,.txt,.xlsx"
            disabled={preview.isPending}
            onChoose={preview.mutate}
          >
            Import keywords
          </FileButton>
        </Allowed>
      }
    >
      <ErrorAlert error={preview.error} />
      {shown ? (
        <>
          <Alert className="flex flex-wrap items-center gap-2">
            <span className="grow">
              Preview of {shown.upload.fileName}, from the columns {shown.list.headings.join(', ')}. Nothing is stored
              yet.
            </span>
            <Button variant="ghost" onClick={preview.reset}>
              Cancel
            </Button>
            <Button disabled={store.isPending} onClick={() => store.mutate(shown.upload)}>
              Import these
            </Button>
          </Alert>
          <KeywordTable label="Preview" list={shown.list} />
        </>
      ) : (
        <QueryBoundary query={query}>
          {(list) =>
            list.count > 0 ? (
              <KeywordTable label="Keywords" list={list} />
            ) : (
              <EmptyState
                icon={Search}
                title="No keywords yet"
                description="Import an export of Ahrefs, Semrush, Keyword Planner or Search Console, as CSV or XLSX."
              />
            )
          }
        </QueryBoundary>
      )}
      <ConfirmDialog
        open={isClearing}
        onOpenChange={setClearing}
        destructive
        title="Remove all keywords?"
        description="Articles keep the priority that they were given."
        confirmLabel="Remove all"
        pending={clear.isPending}
        onConfirm={() => clear.mutate({ projectId })}
      />
    </Section>
  );
}
