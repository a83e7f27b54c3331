'use client';

import { Plus, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { PageHeader } from '@/components/shared/page-header';
import { useDialog } from '@/components/shared/use-dialog';
import { Allowed } from '@/components/shell/allowed';
import { Button } from '@/components/ui/button';
import { AssetDialog } from './asset-dialog';
import { AssetList } from './asset-list';
import { Coverage } from './coverage';
import { Skills } from './skills';

export function KnowledgeScreen(): ReactNode {
  const [adding, setAdding] = useDialog(['note', 'upload']);
  return (
    <>
      <PageHeader
        title="Knowledge"
        description="Drafts rest on what is accepted here. Knowledge for a category also serves every category below it."
      >
        <Allowed to="sources:manage">
          <Button variant="outline" onClick={() => setAdding('upload')}>
            <Upload />
            Upload a file
          </Button>
          <Button onClick={() => setAdding('note')}>
            <Plus />
            Add a note
          </Button>
        </Allowed>
      </PageHeader>
      <Coverage />
      <AssetList />
      <Skills />
      {adding && <AssetDialog kind={adding} onClose={() => setAdding(null)} />}
    </>
  );
}
