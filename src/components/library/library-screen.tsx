'use client';

import { Smartphone } from 'lucide-react';
import dynamic from 'next/dynamic';
import Link from 'next/link';
import { useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { PageHeader } from '@/components/shared/page-header';
import { useProject } from '@/components/shell/use-project';
import { SourceNotices } from '@/components/sources/source-notices';
import { Button } from '@/components/ui/button';
import { Dialog, DialogContent, DialogTitle } from '@/components/ui/dialog';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '@/components/ui/tabs';
import { LIBRARY_TAB, OPEN_DOCUMENT } from './address';
import { DocumentBrowser } from './document-browser';
import { DocumentView } from './document-view';
import { TopicRules } from './topic-rules';

const Reports = dynamic(async () => (await import('./reports')).Reports);

export function LibraryScreen(): ReactNode {
  const [tab, setTab] = useQueryState('tab', LIBRARY_TAB);
  const [documentId, open] = useQueryState('document', OPEN_DOCUMENT);
  return (
    <>
      <PageHeader title="Library" description="What your sources have published. Drafts rest only on what you accept.">
        <Button variant="outline" asChild>
          <Link href={`/reader/${useProject().slug}`} prefetch={false}>
            <Smartphone />
            Open the reader
          </Link>
        </Button>
      </PageHeader>
      <SourceNotices />
      <Tabs value={tab} onValueChange={(value) => void setTab(LIBRARY_TAB.parse(value))}>
        <TabsList>
          <TabsTrigger value="documents">Documents</TabsTrigger>
          <TabsTrigger value="reports">Reports</TabsTrigger>
          <TabsTrigger value="topics">Topic rules</TabsTrigger>
        </TabsList>
        <TabsContent value="documents">
          <DocumentBrowser />
        </TabsContent>
        <TabsContent value="reports">
          <Reports />
        </TabsContent>
        <TabsContent value="topics">
          <TopicRules />
        </TabsContent>
      </Tabs>
      {documentId && (
        <Dialog open onOpenChange={() => void open(null)}>
          <DialogContent
            key={documentId}
            aria-describedby={undefined}
            className="top-[4dvh] max-h-[92dvh] max-w-3xl md:p-8"
          >
            <DialogTitle className="sr-only">Document</DialogTitle>
            <DocumentView documentId={documentId} />
          </DialogContent>
        </Dialog>
      )}
    </>
  );
}
