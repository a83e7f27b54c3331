'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTRPC } from '@/components/api/trpc';
import { ConfirmDialog } from '@/components/shared/confirm-dialog';
import { Field } from '@/components/shared/field';
import { useKeptText } from '@/components/shared/use-kept';
import { Textarea } from '@/components/ui/textarea';
import { useDesk } from './desk';

export function CommentDialog({ blockId, onClose }: { blockId?: string; onClose: () => void }): ReactNode {
  const { ids } = useDesk();
  const [body, setBody] = useKeptText(['comment', ids.pageId, blockId ?? ''], 'browser');
  const comment = useMutation(
    useTRPC().review.comment.mutationOptions({
      onSuccess() {
        setBody('');
        onClose();
      },
    }),
  );
  return (
    <ConfirmDialog
      title={blockId ? 'Comment on this block' : 'Comment on this page'}
      description="Other editors see it here. It is neither published nor sent to the model."
      confirmLabel="Comment"
      pending={comment.isPending}
      onOpenChange={onClose}
      onConfirm={() => comment.mutate({ ...ids, blockId: blockId ?? null, body })}
    >
      <Field label="Comment" hint="Ctrl+Enter sends it.">
        <Textarea
          value={body}
          onChange={({ target }) => setBody(target.value)}
          dir="auto"
          required
          maxLength={4000}
          onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) =>
            key === 'Enter' && (ctrlKey || metaKey) && currentTarget.form!.requestSubmit()
          }
        />
      </Field>
    </ConfirmDialog>
  );
}
