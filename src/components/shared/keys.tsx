import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { Kbd } from '@/components/ui/kbd';

const NAMES: Record<string, string> = { Mod: 'Ctrl', Escape: 'Esc', ' ': 'Space' };

export function Keys({ keys, className }: { keys: string; className?: string }): ReactNode {
  return keys.split('+').map((key) => (
    <Kbd key={key} className={className}>
      {NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key)}
    </Kbd>
  ));
}

/** A reminder inside a button, which is no part of its name. */
export function KeyHint({ keys, className }: { keys: string; className?: string }): ReactNode {
  return (
    <span aria-hidden className={cn('inline-flex gap-0.5 max-lg:hidden', className)}>
      <Keys keys={keys} className="border-current/30 bg-transparent text-current" />
    </span>
  );
}
