'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { MoreMenu } from '@/components/shared/more-menu';
import { Panel } from '@/components/shared/panel';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { DropdownMenuItem } from '@/components/ui/dropdown-menu';
import { counted } from '@/domain/format';
import { CollectorDialog, TokenDialog } from './collector-dialogs';
import { CrawlDialog } from './crawl-dialog';
import type { Source, SourceDialogProps } from './source';
import { SourceForm } from './source-form';

function EditDialog({ source, onClose }: SourceDialogProps): ReactNode {
  if (!source.site) return <CollectorDialog source={source} onClose={onClose} />;
  return (
    <Panel
      title={`Edit ${source.name}`}
      description="If you change how it is read, the next crawl reads its pages again."
      onClose={onClose}
    >
      <SourceForm source={source} name={source.name} site={source.site} candidates={[source.site]} onSaved={onClose} />
    </Panel>
  );
}

function FaultsDialog({ source, onClose }: SourceDialogProps): ReactNode {
  const query = useQuery(useTRPC().sources.faults.queryOptions({ projectId: useProject().id, sourceId: source.id }));
  return (
    <Panel
      title="Pages that were not read"
      description={`The latest of ${source.name}.`}
      className="max-w-2xl"
      onClose={onClose}
    >
      <QueryBoundary query={query}>
        {(faults) => (
          <ul className="divide-y wrap-anywhere">
            {faults.map(({ id, url, fault }) => (
              <li key={id} className="py-2">
                <a href={url} target="_blank" rel="noreferrer" className="link">
                  {url}
                </a>
                <p className="text-muted-foreground">{fault.replace(url, 'It')}</p>
              </li>
            ))}
          </ul>
        )}
      </QueryBoundary>
    </Panel>
  );
}

function RemoveDialog({ source, onClose }: SourceDialogProps): ReactNode {
  const projectId = useProject().id;
  const remove = useMutation(useTRPC().sources.remove.mutationOptions({ onSuccess: onClose }));
  return (
    <ConfirmDialog
      title={`Remove ${source.name}?`}
      description={`This deletes ${counted(source.documents, 'document')} from the library, with their bookmarks. Accepted knowledge and articles stay.`}
      confirmLabel="Remove"
      destructive
      pending={remove.isPending}
      onOpenChange={onClose}
      onConfirm={() => remove.mutate({ projectId, sourceId: source.id })}
    />
  );
}

const DIALOGS = {
  Edit: EditDialog,
  'Crawl a part': CrawlDialog,
  'Unread pages': FaultsDialog,
  Token: TokenDialog,
  Remove: RemoveDialog,
};

export function SourceActions({ source }: { source: Source }): ReactNode {
  const projectId = useProject().id;
  const crawl = useMutation(useTRPC().sources.crawl.mutationOptions());
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const Open = open && DIALOGS[open];
  const items = ['Edit', source.site && 'Crawl a part', source.failedPages > 0 && 'Unread pages', 'Remove'] as const;
  return (
    <div className="flex justify-end gap-1">
      <Button
        variant="outline"
        size="sm"
        disabled={source.isListing || crawl.isPending}
        onClick={() => (source.site ? crawl.mutate({ projectId, sourceId: source.id }) : setOpen('Token'))}
      >
        {source.site ? 'Crawl now' : 'Token'}
      </Button>
      <MoreMenu about={source.name}>
        {items.map(
          (item) =>
            item && (
              <DropdownMenuItem key={item} onSelect={() => setOpen(item)}>
                {item}
              </DropdownMenuItem>
            ),
        )}
      </MoreMenu>
      {Open && <Open source={source} onClose={() => setOpen(undefined)} />}
    </div>
  );
}
