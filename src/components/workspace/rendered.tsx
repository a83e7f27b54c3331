import './prose.css';
import { memo, type ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import type { BlockKind } from '@/domain/document/document';

const LOOKS: Partial<Record<BlockKind, string>> = {
  title: '*:text-lg *:leading-snug *:font-semibold',
  description: 'text-muted-foreground',
};

/** HTML from the one renderer, which escapes or sanitizes all of it. */
export const Rendered = memo(function Rendered({ html, kind }: { html: string; kind?: BlockKind }): ReactNode {
  return <div className={cn('rendered', kind && LOOKS[kind])} dangerouslySetInnerHTML={{ __html: html }} />;
});
