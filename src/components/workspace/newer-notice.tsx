'use client';

import { GitMerge } from 'lucide-react';
import type { ReactNode } from 'react';
import { KeyHint } from '@/components/shared/keys';
import { Alert } from '@/components/ui/alert';
import { useDesk } from './desk';

export function NewerNotice(): ReactNode {
  const { newer, typing, isBusy, show } = useDesk();
  if (!newer || isBusy) return null;
  return (
    <Alert variant="warning">
      <GitMerge />
      There is a newer version, by {newer.authorName}.{' '}
      {typing.draft ? (
        'Saving merges your changes with it, and neither is lost.'
      ) : (
        <button type="button" className="link cursor-pointer" onClick={() => void show(newer.id)}>
          Show it <KeyHint keys="u" />
        </button>
      )}
    </Alert>
  );
}
