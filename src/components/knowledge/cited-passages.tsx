import type { ReactNode } from 'react';
import type { SourcePassage } from '@/domain/knowledge/grounding';

export function SourceName({ title, url }: Pick<SourcePassage, 'title' | 'url'>): ReactNode {
  if (!url) return <bdi>{title}</bdi>;
  return (
    <a href={url} target="_blank" rel="noreferrer" className="link">
      <bdi>{title}</bdi>
    </a>
  );
}

/** The passages that a block cites, as the model was shown them. */
export function CitedPassages({ passages }: { passages: SourcePassage[] }): ReactNode {
  if (passages.length === 0) return null;
  return (
    <ul aria-label="Cited passages" className="grid gap-2 text-xs wrap-anywhere">
      {passages.map(({ id, title, url, text }) => (
        <li key={id} className="border-s-2 ps-2.5 font-medium">
          <SourceName title={title} url={url} />
          <blockquote dir="auto" className="font-normal text-muted-foreground">
            {text}
          </blockquote>
        </li>
      ))}
    </ul>
  );
}
