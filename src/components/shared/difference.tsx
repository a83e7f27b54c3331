import type { ComponentProps, ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import type { Run } from '@/domain/review/word-diff';

interface DifferenceProps extends ComponentProps<'p'> {
  runs: Run[];
  /** Shows one of the two versions, with the words that are its own marked. */
  side?: 'before' | 'after';
}

export function Difference({ runs, side, className, ...props }: DifferenceProps): ReactNode {
  return (
    <p className={cn('leading-relaxed wrap-anywhere whitespace-pre-wrap', className)} {...props}>
      {runs.map(({ text, change }, at) => {
        if (!change) return text;
        if (side === (change === 'added' ? 'before' : 'after')) return null;
        if (side) {
          return (
            <mark key={at} className="rounded-sm bg-primary/15 text-foreground">
              {text}
            </mark>
          );
        }
        return change === 'added' ? (
          <ins key={at} className="rounded-sm bg-success/15 decoration-success/60 underline-offset-2">
            {text}
          </ins>
        ) : (
          <del key={at} className="rounded-sm bg-destructive/15 decoration-destructive/70">
            {text}
          </del>
        );
      })}
    </p>
  );
}
