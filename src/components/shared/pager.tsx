import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';

interface PagerProps {
  page: number;
  hasNext: boolean;
  onChange: (page: number) => void;
}

export function Pager({ page, hasNext, onChange }: PagerProps): ReactNode {
  if (page === 1 && !hasNext) return null;
  return (
    <nav aria-label="Pages" className="flex items-center justify-end gap-2">
      <span className="text-muted-foreground">Page {page}</span>
      <Button variant="outline" disabled={page === 1} onClick={() => onChange(page - 1)}>
        Previous page
      </Button>
      <Button variant="outline" disabled={!hasNext} onClick={() => onChange(page + 1)}>
        Next page
      </Button>
    </nav>
  );
}

interface CursorPagerProps {
  /** Null on the first page. */
  cursor: number | null;
  next: number | null | undefined;
  onChange: (cursor: number | null) => void;
}

/** For a list that goes on from its last row, and so has no page numbers. */
export function CursorPager({ cursor, next, onChange }: CursorPagerProps): ReactNode {
  if (!cursor && !next) return null;
  return (
    <nav aria-label="Pages" className="flex justify-end gap-2">
      <Button variant="outline" disabled={!cursor} onClick={() => onChange(null)}>
        First page
      </Button>
      <Button variant="outline" disabled={!next} onClick={() => onChange(next!)}>
        Next page
      </Button>
    </nav>
  );
}
