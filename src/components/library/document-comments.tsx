'use client';

import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { withFields } from '@/components/shared/form-fields';
import { IconButton } from '@/components/shared/icon-button';
import { RelativeTime } from '@/components/shared/relative-time';
import { Section } from '@/components/shared/section';
import { Allowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Button } from '@/components/ui/button';
import { Textarea } from '@/components/ui/textarea';

export function DocumentComments({
  documentId,
  comments,
}: {
  documentId: number;
  comments: Outputs['library']['document']['comments'];
}): ReactNode {
  const about = { projectId: useProject().id, documentId };
  const { reader } = useTRPC();
  const [body, setBody] = useState('');
  const add = useMutation(reader.comment.mutationOptions({ onSuccess: () => setBody('') }));
  const remove = useMutation(reader.removeComment.mutationOptions());
  return (
    <Section title="Comments">
      {comments.map((comment) => (
        <div key={comment.id} className="flex items-start justify-between gap-2">
          <div>
            <p className="text-xs text-muted-foreground">
              {comment.authorName} · <RelativeTime date={comment.createdAt} />
            </p>
            <p dir="auto" className="whitespace-pre-line">
              {comment.body}
            </p>
          </div>
          {comment.isMine && (
            <Allowed to="reader:use">
              <IconButton label="Remove my comment" onClick={() => remove.mutate({ ...about, commentId: comment.id })}>
                <Trash2 />
              </IconButton>
            </Allowed>
          )}
        </div>
      ))}
      <Allowed to="reader:use">
        <form className="flex items-end gap-2" onSubmit={withFields(() => add.mutate({ ...about, body }))}>
          <Textarea
            aria-label="Your comment"
            placeholder="A note for your team"
            rows={2}
            required
            value={body}
            onChange={({ target }) => setBody(target.value)}
          />
          <Button type="submit" variant="outline" disabled={add.isPending}>
            Comment
          </Button>
        </form>
      </Allowed>
    </Section>
  );
}
