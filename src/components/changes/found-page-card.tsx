import type { ReactNode } from 'react';
import { Difference } from '@/components/shared/difference';
import { Checkbox } from '@/components/ui/checkbox';
import type { FoundPage } from '@/server/changes/find-replacements';
import { PageLink } from './page-link';

interface FoundPageCardProps {
  page: FoundPage;
  /** Blocks that the person has unticked, as page id and block id. */
  leftOut: ReadonlySet<string>;
  onToggle: (key: string) => void;
}

export function FoundPageCard({ page, leftOut, onToggle }: FoundPageCardProps): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-2 rounded-lg border bg-card p-3 [contain-intrinsic-size:auto_6rem] [content-visibility:auto]">
      <PageLink {...page} />
      {page.blocks.map(({ blockId, runs, isSafe }, at) => {
        const key = `${page.pageId} ${blockId}`;
        return (
          <div key={key} className="flex gap-2.5">
            <Checkbox
              aria-label={`Replace in passage ${at + 1} of ${page.title}`}
              className="mt-0.5"
              disabled={!isSafe}
              checked={isSafe && !leftOut.has(key)}
              onCheckedChange={() => onToggle(key)}
            />
            <div className="min-w-0 flex-1">
              <Difference runs={runs} lang={page.language} dir="auto" />
              {!isSafe && (
                <p className="text-xs text-warning">
                  Left alone, since this would change its formatting or make it empty or too long. Edit it in the page.
                </p>
              )}
            </div>
          </div>
        );
      })}
    </div>
  );
}
