'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { Bookmark, Check, ExternalLink } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { type Outputs, useTRPC } from '@/components/api/trpc';
import { capitalized } from '@/components/shared/capitalized';
import { Choice, optionsOfRows } from '@/components/shared/choice';
import { QueryBoundary } from '@/components/shared/query-boundary';
import { RelativeTime } from '@/components/shared/relative-time';
import { Section } from '@/components/shared/section';
import { Allowed, Editable, useAllowed } from '@/components/shell/allowed';
import { useProject } from '@/components/shell/use-project';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { counted } from '@/domain/format';
import { DocumentComments } from './document-comments';
import { DocumentRows } from './document-list';
import { useTopics } from './use-topics';

type Shown = Outputs['library']['document'];

function Accept({ document }: { document: Shown }): ReactNode {
  const projectId = useProject().id;
  const [categoryId, setCategoryId] = useState(
    document.acceptedFor.length > 0 ? (document.acceptedFor[0] ?? null) : document.categoryId,
  );
  const accept = useMutation(useTRPC().library.accept.mutationOptions());
  const isAccepted = document.acceptedFor.includes(categoryId);
  return (
    <div className="flex flex-wrap items-center gap-2 rounded-lg border bg-muted/50 p-2 *:max-w-full">
      <Button
        disabled={isAccepted || accept.isPending}
        onClick={() => accept.mutate({ projectId, documentId: document.id, categoryId })}
      >
        <Check />
        {isAccepted ? 'Accepted as knowledge' : 'Accept as knowledge'}
      </Button>
      <Choice
        label="Knowledge for"
        all="For the whole project"
        {...optionsOfRows(useTopics())}
        value={categoryId}
        onChange={setCategoryId}
      />
    </div>
  );
}

/** A document with all that a reader can do with it. Opening it marks it as read. */
export function DocumentView({ documentId }: { documentId: number }): ReactNode {
  const projectId = useProject().id;
  const { library, reader } = useTRPC();
  const query = useQuery(library.document.queryOptions({ projectId, documentId }));
  const related = useQuery(library.related.queryOptions({ projectId, documentId }, { meta: { live: false } }));
  const { mutate: mark } = useMutation(reader.mark.mutationOptions());
  const isUnread = useAllowed('reader:use') && query.data?.isRead === false;
  useEffect(() => {
    if (isUnread) mark({ projectId, documentId, isRead: true });
  }, [isUnread, mark, projectId, documentId]);

  return (
    <QueryBoundary query={query}>
      {(document) => (
        <article className="flex min-w-0 flex-col gap-5 wrap-anywhere">
          <header className="grid gap-2">
            <h2
              lang={document.language}
              dir="auto"
              className="pr-4 text-2xl leading-tight font-semibold tracking-tight"
            >
              {document.title}
            </h2>
            <p className="text-muted-foreground">
              {[document.sourceName, document.author].filter(Boolean).join(' · ')} ·{' '}
              {!document.publishedAt && 'stored '}
              <RelativeTime date={document.datedAt} /> · {document.readingMinutes} min · about{' '}
              {counted(document.tokens, 'token')}
            </p>
            <div className="flex flex-wrap gap-1.5">
              <Badge variant={document.credibility === 'low' ? 'warning' : 'secondary'}>
                {capitalized(document.credibility)} credibility
              </Badge>
              {document.tone && <Badge variant="secondary">{capitalized(document.tone)} tone</Badge>}
              {document.labels.map((label) => (
                <Badge key={label} variant="outline" className="max-w-56">
                  <span className="truncate">{label}</span>
                </Badge>
              ))}
            </div>
            <div className="flex gap-2">
              <Editable to="reader:use">
                <Button
                  variant="outline"
                  aria-pressed={document.isBookmarked}
                  onClick={() => mark({ projectId, documentId, isBookmarked: !document.isBookmarked })}
                >
                  <Bookmark className={document.isBookmarked ? 'fill-current' : undefined} />
                  Bookmark
                </Button>
              </Editable>
              <Button variant="outline" asChild>
                <a href={document.url} target="_blank" rel="noreferrer">
                  <ExternalLink />
                  Original
                </a>
              </Button>
            </div>
          </header>
          <div lang={document.language} className="grid gap-4 text-base leading-relaxed whitespace-pre-line">
            {document.body.split('\n\n').map((paragraph, at) => (
              <p key={at} dir="auto">
                {paragraph}
              </p>
            ))}
          </div>
          <Allowed to="sources:manage">
            <Accept document={document} />
          </Allowed>
          <DocumentComments documentId={documentId} comments={document.comments} />
          {!!related.data?.length && (
            <Section title="Related">
              <DocumentRows label="Related documents" documents={related.data} />
            </Section>
          )}
        </article>
      )}
    </QueryBoundary>
  );
}
