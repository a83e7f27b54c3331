'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC, useTRPCClient } from '@/components/api/trpc';
import { ChangeDialog } from '@/components/shared/change-dialog';
import { ESTIMATE_QUERY } from '@/components/shared/estimate-dialog';
import { Field } from '@/components/shared/field';
import { textOf } from '@/components/shared/form-fields';
import { Input } from '@/components/ui/input';
import { useDesk } from './desk';

export function RegenerateDialog({ blockId, onClose }: { blockId?: string; onClose: () => void }): ReactNode {
  const { ids, revision, review, isBusy, save } = useDesk();
  const client = useTRPCClient();
  const blockIds = blockId ? [blockId] : undefined;
  const preview = useQuery(
    useTRPC().review.previewRegeneration.queryOptions(
      { ...ids, revisionId: revision.id, blockIds, instruction: '' },
      ESTIMATE_QUERY,
    ),
  );
  const whole = revision.isUnaligned
    ? 'The model transcreates the source anew. The person’s text is set aside and kept.'
    : 'The model writes its own blocks again. People’s blocks stay as they are.';

  return (
    <ChangeDialog
      title={blockId ? 'Regenerate this block' : 'Regenerate this page'}
      description={blockId ? 'If a person wrote it, the result is only a proposal beside their text.' : whole}
      confirmLabel="Regenerate"
      preview={preview}
      blocks={revision.blocks}
      pending={isBusy}
      onOpenChange={onClose}
      onConfirm={(fields) =>
        save(async (saved) => {
          await client.review.regenerate.mutate({ ...saved, blockIds, instruction: textOf(fields, 'instruction') });
          onClose();
        })
      }
    >
      <Field label="Instruction" hint="Such as “Shorter, and name the price.”">
        <Input name="instruction" dir="auto" maxLength={2000} autoComplete="off" defaultValue={review?.note ?? ''} />
      </Field>
    </ChangeDialog>
  );
}
