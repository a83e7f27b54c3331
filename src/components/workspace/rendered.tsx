import { memo, type ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import type { BlockKind } from '@/domain/document/document';
import './prose.css';

const LOOKS: Partial<Record<BlockKind, string>> = {
  title: '*:text-lg *:leading-snug *:font-semibold',
  description: 'text-muted-foreground',
};

interface RenderedProps {
  /** From the one renderer, which escapes or sanitizes all of it. Without it, the text is shown as it is. */
  html?: string;
  text?: string;
  kind?: BlockKind;
}

export const Rendered = memo(function Rendered({ html, text, kind }: RenderedProps): ReactNode {
  const className = cn('rendered', kind && LOOKS[kind]);
  if (html !== undefined) return <div className={className} dangerouslySetInnerHTML={{ __html: html }} />;
  return (
    <div className={className}>
      <p>{text}</p>
    </div>
  );
});
