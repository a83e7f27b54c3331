import type { ReactNode } from 'react';
import type { SourcePassage } from '@/domain/knowledge/grounding';

/** The passages that a block cites, as the model was shown them. */
export function CitedPassages({ passages }: { passages: SourcePassage[] }): ReactNode {
  if (passages.length === 0) return null;
  return (
    <ul aria-label="Cited passages" className="grid gap-2 text-xs wrap-anywhere">
      {passages.map(({ id, title, url, text }) => (
        <li key={id} className="border-s-2 ps-2.5">
          <bdi className="font-medium">
            {url ? (
              <a href={url} target="_blank" rel="noreferrer" className="link">
                {title}
              </a>
            ) : (
              title
            )}
          </bdi>
          <blockquote dir="auto" className="text-muted-foreground">
            {text}
          </blockquote>
        </li>
      ))}
    </ul>
  );
}
